"""Internal. The studio: a local web app over the same pipeline as `build`."""
