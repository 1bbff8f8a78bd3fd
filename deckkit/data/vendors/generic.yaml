# Cautious settings for a shop that has given you none. Every other vendor starts from these.
format: 1
output: pdf
order: face-first
bleed: 3mm
safe: 3mm
least-dpi: 300
least-line: 0.2pt
least-type: 5pt
ink-limit: 300
rich-black: 60/40/40/100
condition: FOGRA39
condition-name: Coated FOGRA39 (ISO 12647-2:2004)
text: fonts
box-bleed: 3mm
dieline: spot
cut-spot: CutContour
crease-spot: Crease
takes-net: true
