# One card for each shape that a template can have. The word `one` is on every card, for tests to edit.
format: 1
title: Shapes
icons:
  star: art/star.svg
sets:
  main:
    cards:
      - id: whole
        template: whole
        text: The whole one.
      - id: spaced
        template: spaced
        text: The spaced one.
      - id: trimmed
        template: trimmed
        text: The trimmed one.
      - id: prefixed
        template: prefixed
        text: The prefixed one.
      - id: span
        template: span
        text: The span one.
      - id: styled
        template: styled
        text: The styled one.
      - id: outlined
        template: outlined
        text: The outlined one.
      - id: faint
        template: faint
        text: The faint one.
      - id: plain-group
        template: plain-group
        text: The plain group one.
      - id: moved-group
        template: moved-group
        text: The moved group one.
      - id: nested-groups
        template: nested-groups
        text: The nested groups one.
      - id: own-transform
        template: own-transform
        text: The own transform one.
      - id: faint-group
        template: faint-group
        text: The faint group one.
      - id: clipped-group
        template: clipped-group
        text: The clipped group one.
      - id: two-boxes
        template: two-boxes
        text: The two boxes one.
        name: Lantern
      - id: upper
        template: upper
        text: The upper one.
        name: Lantern
      - id: twice
        template: twice
        text: The twice one.
      - id: two-fields
        template: two-fields
        text: The two fields one.
        name: Lantern
      - id: line
        template: line
        text: The line one.
        name: Lantern
      - id: line-only
        template: line-only
        text: The line only one.
      - id: conditional
        template: conditional
        text: The conditional one.
        name: Lantern
        power: 3
      - id: covered
        template: covered
        text: The covered one.
      - id: macro
        template: macro
        text: The macro one.
      - id: imported-module
        template: imported-module
        text: The imported module one.
        name: Lantern
      - id: included
        template: included
        text: The included one.
      - id: gradient
        template: gradient
        text: The gradient one.
      - id: gradient-text
        template: gradient-text
        text: The gradient text one.
      - id: filter
        template: filter
        text: The filter one.
      - id: shadowed-text
        template: shadowed-text
        text: The shadowed text one.
      - id: blend
        template: blend
        text: The blend one.
      - id: png
        template: png
        text: The png one.
      - id: art
        template: art
        text: The art one.
      - id: whole-again
        template: whole
        text: The whole again one.
        copies: 3
      - id: markup
        template: whole
        text: "The *marked* one, **bold** :star: & <plain>.\nA second line."
      - id: shrunk
        template: whole
        text: The long one, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, which goes on and on about nothing much at all, until it ends.
      - id: scripts
        template: whole
        text: The mixed one, Ελλάδα, Київ, שלום.
      - id: empty-field
        template: two-boxes
        text: The empty field one.
        name: ""
      - id: empty-upper
        template: upper
        text: The empty upper one.
        name: ""
      - id: empty-conditional
        template: conditional
        text: The empty conditional one.
        name: ""
        power: 0
      - id: empty-text
        template: two-boxes
        name: The one with no text
      - id: built-in
        text: The built in one.
      - id: printed-back
        template: whole
        text: The printed back one.
        back: answer
        answer: An answer on the reverse.
      - id: picture-back
        template: whole
        text: The picture back one.
        back: art/blue.png
      - id: day
        template: whole
        text: The day one.
        back:
          card: night
      - id: night
        template: moved-group
        text: The night one.
  wide:
    size: 88x63mm
    template: whole
    cards:
      - id: wide
        text: The wide one.
