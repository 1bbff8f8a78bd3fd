# From MB Print's guide to preparing files. It states no ink limit, so the generic one applies.
format: 1
order: face-first
bleed: 3mm
safe: 4mm
rich-black: 30/30/0/100
condition: FOGRA39
text: outlines
dieline: separate
