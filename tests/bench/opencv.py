"""Prints OpenCV's best time in ms to search a cursor grid, loading left out: opencv.py FILE.

OpenCV does not follow line wraps, so it has slightly less to do.
"""
import sys
import time

import cv2
import numpy


def timed(call):
    start = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - start)


text = numpy.fromfile(sys.argv[1], numpy.uint8)
stride = int(numpy.argmax(text == ord("\n"))) + 1
spaces = text == ord(" ")
valid = spaces.copy()
valid[1:] |= spaces[:-1]
image = valid.view(numpy.uint8).reshape(-1, stride)
labelling = timed(lambda: cv2.connectedComponents(image, connectivity=4))
filling = timed(lambda: cv2.floodFill(image, None, (0, 0), 2))
print(round(min(labelling, filling)))
