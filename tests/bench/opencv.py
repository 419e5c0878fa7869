"""Prints OpenCV's best time in ms to search a cursor grid, loading left out: opencv.py FILE.

OpenCV does not follow line wraps, so it has slightly less to do.
"""
import sys
import time

import cv2
import numpy


def timed(call):
    start = time.perf_counter()
    result = call()
    return 1000 * (time.perf_counter() - start), result


text = numpy.fromfile(sys.argv[1], numpy.uint8)
stride = int(numpy.argmax(text == ord("\n"))) + 1
spaces = text == ord(" ")
valid = spaces.copy()
valid[1:] |= spaces[:-1]
image = valid.view(numpy.uint8).reshape(-1, stride)
labelling, (_, labels) = timed(lambda: cv2.connectedComponents(image, connectivity=4))
filling, (filled, *_) = timed(lambda: cv2.floodFill(image, None, (0, 0), 2))
# floodFill stops short on grids of more than 65,535 rows, and then its time does not count.
complete = filled == numpy.count_nonzero(labels == labels[0, 0])
print(round(min(labelling, filling) if complete else labelling))
