"""pillow_floor.py DIR: the least work that designer.py's big pictures need, as a baseline.

Each is decoded, cropped to its window, brought to 300 dpi and encoded. Nothing is laid out.
"""

import io
import sys
from pathlib import Path

from PIL import Image, ImageOps

WINDOW = (650, 325)  # 55 x 27.5 mm

for path in sorted(Path(sys.argv[1], "art").glob("c*")):
    with Image.open(path) as picture:
        picture.draft("RGB", WINDOW)
        fitted = ImageOps.fit(picture, WINDOW, Image.Resampling.LANCZOS)
        fitted.save(io.BytesIO(), picture.format, quality=92, compress_level=1)
