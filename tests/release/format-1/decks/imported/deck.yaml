format: 1
title: imported
language: en
rules: gentlemens-cards
sets:
  white:
    cards: white.yaml
  black:
    cards: black.yaml
