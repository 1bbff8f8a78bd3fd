"""Internal. Sandboxed Jinja: from a template and its variables to SVG or Markdown."""
