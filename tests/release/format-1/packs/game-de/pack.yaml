# Type each translation between the empty quotes, and leave every `source` as it is.
# Keep each ___ (a blank for an answer) and each {name}. Inside the quotes, write " as \".
# Comments that open with #> are deckkit's, and it rewrites them. It keeps all others.
format: 1
language: de
source-title: Fair Winds
title: Guter Wind
cards:
  dinghy:
    source:
      text: |-
        **Slip past**
        If no other Dinghy sails, add 4 to its :speed:, :cargo: and :crew:.
      name: Dinghy
    text: |-
      **Vorbeischlüpfen**
      Segelt keine andere Jolle, erhält sie je 4 :speed:, :cargo: und :crew: dazu.
    name: Jolle
  sloop:
    source:
      text: |-
        **Come about**
        If it does not win, take it back into your hand.
      name: Sloop
    text: |-
      **Wenden**
      Gewinnt sie nicht, nimm sie zurück auf die Hand.
    name: Slup
  dhow:
    source:
      text: |-
        **Old friends**
        It beats any other kind of boat that it ties with.
      name: Dhow
    text: |-
      **Alte Freunde**
      Bei Gleichstand schlägt sie jede andere Bootsart.
    name: Dau
  longship:
    source:
      text: |-
        **Raid**
        At a port worth 5:coin:, use its :crew: in place of its :cargo:.
      name: Longship
    text: |-
      **Überfall**
      In einem Hafen mit 5:coin: zählt :crew: statt :cargo:.
    name: Langschiff
  clipper:
    source:
      text: |-
        **Deep keel**
        It loses 2:speed: at a port worth 3:coin: or less.
      name: Clipper
    text: |-
      **Tiefer Kiel**
      Er verliert 2:speed: in Häfen mit höchstens 3:coin:.
    name: Klipper
  steamer:
    source:
      text: |-
        **Full steam**
        The port’s text does not affect it.
      name: Steamer
    text: |-
      **Volldampf**
      Der Text des Hafens gilt für ihn nicht.
    name: Dampfer
  gull-point:
    source:
      text: |-
        **Shallows**
        Boats with 4:cargo: or more lose 1:speed:.
      name: Gull Point
    text: |-
      **Untiefen**
      Boote ab 4:cargo: verlieren 1:speed:.
    name: Möwenkap
  gable-quay:
    source:
      text: |-
        **Market day**
        Boats with 5:speed: or more gain 2:cargo:.
      name: Gable Quay
    text: |-
      **Markttag**
      Boote ab 5:speed: erhalten 2:cargo:.
    name: Giebelkai
  cinder-isle:
    source:
      text: |-
        **Dead calm**
        Boats with 3:crew: or less lose 2:speed:.
      name: Cinder Isle
    text: |-
      **Flaute**
      Boote bis 3:crew: verlieren 2:speed:.
    name: Ascheninsel
  lazy-cay:
    source:
      text: |-
        **Shore leave**
        Boats with 4:crew: or more lose 2:crew:.
      name: Lazy Cay
    text: |-
      **Landgang**
      Boote ab 4:crew: verlieren 2:crew:.
    name: Faule Bucht
  last-floe:
    source:
      text: |-
        **Pack ice**
        Boats with 2:crew: or less lose 1:cargo:.
      name: Last Floe
    text: |-
      **Packeis**
      Boote bis 2:crew: verlieren 1:cargo:.
    name: Letzte Scholle
  fort-tariff:
    source:
      text: |-
        **Customs**
        Boats with 2:cargo: or less lose 1:crew:.
      name: Fort Tariff
    text: |-
      **Zoll**
      Boote bis 2:cargo: verlieren 1:crew:.
    name: Zollburg
strings:
  motto:
    source: Six ports. Six boats. One good guess.
    text: Sechs Häfen. Sechs Boote. Ein guter Riecher.
  blurb:
    source: Every captain has the same fleet. Send the right boat to the right port, and hope that nobody else thought of it.
    text: Alle haben dieselbe Flotte. Schicke das richtige Boot in den richtigen Hafen und hoffe, dass sonst niemand darauf kommt.
  wants-speed:
    source: Most speed wins
    text: Tempo gewinnt
  wants-cargo:
    source: Most cargo wins
    text: Fracht gewinnt
  wants-crew:
    source: Most crew wins
    text: Besatzung gewinnt
  sheet-front:
    source: Sheet {sheet} of {sheets}, fronts
    text: Bogen {sheet} von {sheets}, Vorderseiten
  sheet-back:
    source: Sheet {sheet} of {sheets}, backs
    text: Bogen {sheet} von {sheets}, Rückseiten
  sheet-both:
    source: Sheet {sheet} of {sheets}, fronts and backs
    text: Bogen {sheet} von {sheets}, beide Seiten
  sheet-gutterfold:
    source: Fold along the dashed line and glue, then cut
    text: An der gestrichelten Linie falten, kleben, dann schneiden
  sheet-booklet:
    source: Rules booklet
    text: Regelheft
  sheet-ruler:
    source: 50 mm at actual size
    text: 50 mm in Originalgröße
  sheet-fold:
    source: Fold at the dotted marks, nest in page order, staple
    text: An den Punkten falten, ineinanderlegen, heften
  players-range:
    source: "{least}–{most} players"
    text: "{least}–{most} Personen"
  players-exact:
    source: "{n, plural, one {# player} other {# players}}"
    #> A plural in de has these branches: one (1); other (2, 3, 4, 5).
    text: "{n, plural, one {# Person} other {# Personen}}"
  players-open:
    source: "{least} or more players"
    text: Ab {least} Personen
  count-cards:
    source: "{n, plural, one {# card} other {# cards}}"
    #> A plural in de has these branches: one (1); other (2, 3, 4, 5).
    text: "{n, plural, one {# Karte} other {# Karten}}"
  booklet-title:
    source: Rules of the Game
    text: Spielregeln
  booklet-contents:
    source: Contents
    text: Inhalt
  booklet-notes:
    source: House Rules
    text: Hausregeln
  box-number:
    source: Box {box} of {boxes}
    text: Schachtel {box} von {boxes}
  box-contents:
    source: In this box
    text: In dieser Schachtel
  box-booklet:
    source: 1 rules booklet
    text: 1 Regelheft
  box-cut:
    source: Cut
    text: Schneiden
  box-crease:
    source: Score and fold
    text: Rillen und falten
  box-glue:
    source: Glue (left blank)
    text: Kleben (unbedruckt)
  box-steps:
    source: |-
      Print on card of 250 to 300 gsm, at actual size.
      Score the dashed lines, then cut along the solid ones, and the two slits in the lid.
      Fold every crease away from the printed side.
      Glue the long blank flap inside the far wall.
      Fold in the small bottom flaps, then the blank one, and glue the base onto it.
      Put in the cards, fold in the top flaps and tuck in the lid.
    text: |-
      In Originalgröße auf Karton von 250 bis 300 g/m² drucken.
      Gestrichelte Linien rillen, durchgezogene und die zwei Schlitze im Deckel schneiden.
      Alle Falze von der bedruckten Seite weg falten.
      Die lange leere Lasche innen an die Wand kleben.
      Die kleinen Bodenlaschen und die leere einfalten, den Boden daraufkleben.
      Karten einlegen, obere Laschen einfalten und den Deckel einstecken.
  box-tray:
    source: Tray
    text: Unterteil
  box-lid:
    source: Lid
    text: Deckel
  box-dividers:
    source: Dividers
    text: Trenner
  box-piece:
    source: Sheet {sheet} of {sheets}
    text: Bogen {sheet} von {sheets}
  box-tray-steps:
    source: |-
      Print on card of 300 gsm or more, at actual size.
      Score the dashed lines, then cut along the solid ones.
      Fold every crease away from the printed side.
      Glue each blank tab inside the wall or base next to it.
      Stand the cards on their long edges, with a divider before each kind, and put on the lid.
    text: |-
      In Originalgröße auf Karton ab 300 g/m² drucken.
      Gestrichelte Linien rillen, durchgezogene schneiden.
      Alle Falze von der bedruckten Seite weg falten.
      Jede leere Lasche innen an die Wand oder den Boden daneben kleben.
      Karten auf die lange Kante stellen, vor jede Art einen Trenner, und den Deckel aufsetzen.
