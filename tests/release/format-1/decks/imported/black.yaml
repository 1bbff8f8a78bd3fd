- text: What is in the shed?
  pack: Garden
- text: First ___, then ___.
  pack: Garden
- text: "___[1]?\nI asked for ___[1]!"
  pack: Seaside
