- text: A borrowed ladder.
  pack: Garden
- text: Fish & chips.
  pack:
    - Garden
    - Seaside
- text: The *other* umbrella.
  pack: Garden
- text: "Warning: wet paint."
  pack: Garden
- text: "No"
  pack: Garden
- text: "Gate #4."
  pack: Seaside
- text: A très small crêpe.
  pack: Seaside
- text: Half a map.
  pack: Seaside
