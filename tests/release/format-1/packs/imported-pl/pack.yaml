# Type each translation between the empty quotes, and leave every `source` as it is.
# Keep each ___ (a blank for an answer) and each {name}. Inside the quotes, write " as \".
# Comments that open with #> are deckkit's, and it rewrites them. It keeps all others.
format: 1
language: pl
source-title: imported
title: "Szopa"
cards:
  white-8cbc4b75e2:
    source: A borrowed ladder.
    text: "Pożyczona drabina."
    keyword: drabina
    forms:
      gen: pożyczonej drabiny
  white-4df2c83536:
    source: Fish & chips.
    text: "Ryba z frytkami."
  white-a8d72f3b7d:
    source: The *other* umbrella.
    text: "Ten *drugi* parasol."
  white-6aae9ababf:
    source: "Warning: wet paint."
    text: "Uwaga: świeżo malowane."
  white-1ea442a134:
    source: "No"
    text: "Nie"
  white-c0665d411d:
    source: "Gate #4."
    text: "Bramka nr 4."
  white-4bddec8855:
    source: A très small crêpe.
    text: ""
  white-551f9db1b4:
    source: Half a map.
    text: "Pół mapy."
    copies: 2
  black-e233755f26:
    source: What is in the shed?
    text: "Co jest w szopie?"
  black-86f7213522:
    source: First ___, then ___.
    text: "Najpierw ___, potem ___."
  black-b1aa0b01ee:
    source: |-
      ___[1]?
      I asked for ___[1]!
    text: "___[1]?\nNie ma tu ___[1,gen]!"
# A local dish takes the place of the crêpe.
drop:
  - white-4bddec8855
add:
  white:
    - Zimne pierogi.
fonts:
  body: Arimo
