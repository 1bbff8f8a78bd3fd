"""Loading a PDF's pages in another process first.

pdfium cannot be interrupted while it loads a page, and a few kilobytes of drawings that repeat each
other can keep it loading until the memory is full.
"""

import hashlib
import os
import subprocess
import sys
import threading
import time

MOST_SECONDS = 5.0  # Of the processor's time, for one page. A sheet of cards takes hundredths.

_passed: set[bytes] = set()


def first_overloaded_page(data: bytes) -> int | None:
    """Return the number of a page that takes too long to load, or that crashes pdfium."""
    if (digest := hashlib.sha256(data).digest()) in _passed:
        return None
    command = [sys.executable, "-P", __file__, str(MOST_SECONDS)]
    trial = subprocess.run(command, input=data, capture_output=True, check=False)
    if trial.returncode and (begun := trial.stdout.split()):
        return len(begun)
    _passed.add(digest)
    return None


def _load_pages(most_seconds: float) -> None:
    import pypdfium2

    def watch() -> None:
        while time.process_time() < deadline:
            time.sleep(0.05)
        os._exit(1)

    document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
    deadline = time.process_time() + most_seconds
    threading.Thread(target=watch, daemon=True).start()
    for index in range(len(document)):
        os.write(1, b"page\n")
        deadline = time.process_time() + most_seconds
        pypdfium2.raw.FPDF_ClosePage(pypdfium2.raw.FPDF_LoadPage(document, index))


if __name__ == "__main__":
    _load_pages(float(sys.argv[1]))
