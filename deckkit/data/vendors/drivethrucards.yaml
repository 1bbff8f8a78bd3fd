# From DriveThruCards' help pages for publishers.
format: 1
order: back-first
bleed: 0.125in
safe: 0.125in
ink-limit: 240
rich-black: 60/40/40/100
condition: CGATS TR 001
condition-name: U.S. Web Coated (SWOP) v2
box-bleed: 0mm
dieline: separate
takes-net: false
