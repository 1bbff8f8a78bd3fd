# Trim sizes, width x height.
cards:
  poker: 2.5x3.5in
  euro-poker: 63x88mm
  bridge: 2.25x3.5in
  us-game: 56x87mm
  euro: 59x92mm
  mini: 1.75x2.5in
  mini-euro: 44x68mm
  mini-us: 41x63mm
  tarot: 2.75x4.75in
  square: 70x70mm
  jumbo: 3.5x5.5in

# Smallest first, so that a hint names the smallest paper that will do.
papers:
  a7: 74x105mm
  a6: 105x148mm
  a5: 148x210mm
  letter: 8.5x11in
  a4: 210x297mm
  legal: 8.5x14in
  tabloid: 11x17in
  a3: 297x420mm
  sra3: 320x450mm

# Typical figures, not a maker's: measure your own stack to be sure.
# `sleeve` is what a sleeve adds to a card's width and to its height.
# `sheet` is the paper alone, of which a folded card has a second layer.
stocks:
  office:
    thickness: 0.1mm
    sheet: 0.1mm
  200gsm:
    thickness: 0.25mm
    sheet: 0.25mm
  300gsm:
    thickness: 0.32mm
    sheet: 0.32mm
  laminated:
    thickness: 0.48mm
    sheet: 0.32mm
  sleeved:
    thickness: 0.6mm
    sheet: 0.1mm
    sleeve: 3mm
