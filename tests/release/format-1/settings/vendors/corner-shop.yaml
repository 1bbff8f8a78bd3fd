format: 1
extends: mbprint
order: back-first
bleed: 2mm
safe: 2mm
box-bleed: 4mm
least-dpi: 200
least-line: 0.1pt
least-type: 4pt
ink-limit: 280
rich-black: 40/30/30/100
condition: FOGRA51
condition-name: PSO Coated v3
text: fonts
dieline: spot
cut-spot: Knife
crease-spot: Score
