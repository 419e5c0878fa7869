#!/bin/sh
# The names in a zip arrive whole, or else the teacher hears of it: zip_names_test.sh PROGRAM JUDGE
. tests/support/start.sh
{ has bsdtar && has python3; } || { finish && exit; }
cd "$scratch"
cp "$root/tests/exports/jar.zip" "$root/tests/exports/lzma.zip" .
mkdir set
echo '==' >set/1.in
echo true >set/1.ans

cat >make.py <<'END'
import struct, zipfile, zlib

class Entry(zipfile.ZipInfo):
    """Its name is written in an encoding, with no flag."""
    def _encodeFilenameFlags(self):
        return self.filename.encode(self.encoding), self.flag_bits

def make(path, encoding, files, has_extra_name=False):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            entry = Entry(name)
            entry.create_system, entry.encoding = 0, encoding
            if has_extra_name:
                checksum = zlib.crc32(name.encode(encoding))
                entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, checksum) + name.encode()
            archive.writestr(entry, text)

make("apart.zip", "utf-8", {"main.sh": ". ./río.sh", "ri\u0301o.sh": "echo true"})
make("slash.zip", "utf-8", {"/": "", "main.sh": "echo true"})
make("cp437.zip", "cp437", {"Übung\\main.sh": ". ./río.sh", "Übung\\río.sh": "echo true"})
make("cp850.zip", "cp850", {"main.sh": ". ./solução.sh", "solução.sh": "echo true"})
make("extra.zip", "cp866", {"main.sh": ". ./река.sh", "река.sh": "echo true"}, has_extra_name=True)
make("document.zip", "cp932", {"main.sh": "ls | iconv -f UTF-8 -t UTF-8 && echo true", "課題.pdf": ""})
make("outer.zip", "utf-8", {"inner.zip": open("cp850.zip", "rb").read()})
END
python3 make.py

all_pass() {
    rm -rf marks
    mazesolve-judge --class marks --from set platform "$@" >out 2>&1 || true
    printf '%s: 1 of 1\n' "$@" | diff -u - out || fail "a name did not arrive whole"
}

if bsdtar -t -f /dev/null --options hdrcharset=CP850 2>/dev/null; then
    all_pass cp437.zip cp850.zip extra.zip document.zip outer.zip
    all_pass jar.zip lzma.zip apart.zip slash.zip
    # From here on, bsdtar refuses code page 850 as that of conda-forge does.
    mkdir conda
    printf '#!/bin/sh\ncase $* in *CP850*) exit 1 ;; esac\nexec "%s" "$@"\n' "$(command -v bsdtar)" >conda/bsdtar
    chmod +x conda/bsdtar
    PATH=$scratch/conda:$PATH
else
    not_tried "zips with Windows names, which $(command -v bsdtar) cannot convert"
fi

all_pass jar.zip lzma.zip apart.zip slash.zip
for name in cp850.zip outer.zip; do
    status=0
    mazesolve-judge --class none --from set platform jar.zip $name >out 2>&1 || status=$?
    echo "mazesolve-judge: $(command -v bsdtar) cannot convert the Windows names in a zip, which '$name' needs;" \
        "install libarchive-tools, and put its bsdtar first, as with PATH=/usr/bin:\$PATH" | diff -u - out
    if [ $status -ne 2 ] || [ -e none ]; then fail "$name: a fault of bsdtar was not trouble"; fi
done
finish
