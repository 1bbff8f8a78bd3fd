# What deckkit itself prints. A deck's `strings`, or a pack's, override these by name.
# Braces are ICU messages: {name} is filled in, and {n, plural, ...} follows the language.

# Sheets
sheet-front: Sheet {sheet} of {sheets}, fronts
sheet-back: Sheet {sheet} of {sheets}, backs
sheet-both: Sheet {sheet} of {sheets}, fronts and backs
sheet-gutterfold: Fold along the dashed line and glue, then cut
sheet-booklet: Rules booklet
sheet-ruler: 50 mm at actual size
sheet-fold: Fold at the dotted marks, nest in page order, staple

# Web site
site-advice: "Each kit is one PDF: a first sheet that says what to do, then all there is to print. Choose the paper that your printer takes."
site-whole: The whole game
site-colour: Full colour
site-ink-saver: Ink saver
site-cards: The cards
site-games: More games
site-size: "{n, number} MB"

# Cards
pick: Pick {n}
pick-order: Bottom card is read first

# Counts
players-range: "{least}–{most} players"
players-exact: "{n, plural, one {# player} other {# players}}"
players-open: "{least} or more players"
expansion: An expansion
count-cards: "{n, plural, one {# card} other {# cards}}"
count-white: "{n, plural, one {# White card} other {# White cards}}"
count-black: "{n, plural, one {# Black card} other {# Black cards}}"
count-playing: "{n, plural, one {# playing card} other {# playing cards}}"
count-jokers: "{n, plural, one {# Joker} other {# Jokers}}"
count-king: "{n, plural, one {# King card} other {# King cards}}"
count-peasant: "{n, plural, one {# Peasant card} other {# Peasant cards}}"
count-ideas: "{n, plural, one {# Ideas for the King card} other {# Ideas for the King cards}}"
count-rules: "{n, plural, one {# Rules card} other {# Rules cards}}"
count-rules-two-sided: "{n, plural, one {# double-sided Rules card} other {# double-sided Rules cards}}"

# Booklet
booklet-title: Rules of the Game
booklet-contents: Contents
booklet-notes: House Rules
booklet-translators: Translated by {names}

# Box
box-number: Box {box} of {boxes}
box-contents: In this box
box-booklet: 1 rules booklet
box-cut: Cut
box-crease: Score and fold
box-glue: Glue (left blank)
box-ticks: "Each crease runs between two dashed ticks: join them with a ruler. Cut just inside the lines."
box-spacer: Fold the blank strip into a channel, and stand it behind the cards as a spacer.
box-steps: |
  Print on card of 250 to 300 gsm, at actual size.
  Score the dashed lines, then cut along the solid ones, and the two slits in the lid.
  Fold every crease away from the printed side.
  Glue the long blank flap inside the far wall.
  Fold in the small bottom flaps, then the blank one, and glue the base onto it.
  Put in the cards, fold in the top flaps and tuck in the lid.

# Two-piece box
box-tray: Tray
box-lid: Lid
box-dividers: Dividers
box-piece: Sheet {sheet} of {sheets}
box-tray-steps: |
  Print on card of 300 gsm or more, at actual size.
  Score the dashed lines, then cut along the solid ones.
  Fold every crease away from the printed side.
  Glue each blank tab inside the wall or base next to it.
  Stand the cards on their long edges, with a divider before each kind, and put on the lid.

# The kit's cover
kit-title: Print and play
kit-cover: This page
kit-cards: Cards
kit-backs: Card backs
kit-box: Box
kit-need: You will need
kit-sheets: "{n, plural, one {# sheet} other {# sheets}}"
kit-plain: Plain paper
kit-light-card: Light card, 200 gsm
kit-card: Card, 250–300 gsm
kit-sleeves: "{n, plural, one {# card sleeve} other {# card sleeves}}"
kit-knife: Craft knife and steel ruler
kit-glue: Glue
kit-stapler: Stapler
kit-print: What to print
kit-pages: "Pages: {pages}"
kit-same-sheets: The same sheets
kit-one-side: One side
kit-both-sides: Both sides
kit-flip-long: Flip on the long edge
kit-flip-short: Flip on the short edge
kit-actual-size: Print on {paper} at actual size (100%), not “fit to page”.
kit-steps: How to make it
kit-step-print: Print one sheet first, and check the ruler.
kit-step-fold: Fold each sheet of cards, and glue it shut.
kit-step-cut: Cut out the cards along the marks.
kit-step-booklet: Cut, nest, fold and staple the booklet.
kit-step-score: Score the box’s creases, then cut it out.
kit-step-glue: Fold and glue the box, and fill it.
