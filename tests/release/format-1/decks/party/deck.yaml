# A party game of questions and answers. Change anything, then run: deckkit build --pdf
format: 1
title: Office Party
language: en
# The ruleset checks the deck, counts the players that it serves, and supplies the booklet.
rules: gentlemens-cards
card:
  size: 63x88mm  # Or a preset: poker, bridge, mini, tarot.

colors:
  ground: "#0E2229"  # The Black cards and the box. A colour needs its quotes.

strings:
  blurb: One of you asks a question. The rest give answers that would never get past Human Resources.

sets:
  # The questions. Each ___ takes one answer, and a card with no blank takes one too.
  black:
    cards:
      - Why did the meeting run late?
      - ___ is just ___ with a budget.
      - What is really in the boss’s bottom drawer?
      - This year, in place of a bonus, everyone gets ___.
      - What did the auditors find?
      - I am out of the office until Monday, owing to ___.
      - What got the intern promoted *twice*?
      # Text with a colon and a space in it needs quotes.
      - "New on the canteen menu: ___."
      # Blanks with the same number repeat one answer.
      - They said ___[1] was a mistake. I say ___[1] is a strategy.

  # The answers, one a line.
  white:
    cards:
      - A suspiciously warm chair.
      - Replying to all.
      - The good stapler.
      # A card can say more. Its keyword is for the storytelling game in the booklet.
      - id: llama
        text: A llama in a waistcoat.
        keyword: llama
      - Fish in the microwave.
      - Ninety slides, read aloud.
      - Compulsory fun.
      - A small, controlled fire.
      - Crying in the stationery cupboard.
      - The printer’s list of demands.
      - Somebody else’s yoghurt.
      - A trust fall that nobody was told about.
      - Forty pigeons.
      - Pyjamas from the waist down.
      - An apology in the form of a pie chart.
      - The last biscuit.
      - A very long hug from Accounts.
      - Walking quickly with a clipboard.
      - One enormous spreadsheet.
      - A password on a sticky note.
      - The smell in the lift.
      - Unlicensed karaoke.
      - A goose with a lanyard.
      - Synergy.
      - Being on mute for three years.
      - A birthday card signed by strangers.
      - The founder’s nephew.
      - Decaf, served in secret.
      - A nap disguised as deep thought.
      - Interpretive dance.
      - A haunted photocopier.
      - Pushing a door marked *Pull*.
      - The thermostat war.
      - Eleven months of gardening leave.
      - A motivational kazoo.
      - Calling the client “Mum”.
      - A plastic fern, watered daily.
      - Blaming the night shift.
      - An emergency cheese.
      - Two consultants in one coat.
      - A résumé that is mostly fiction.
      - Swivel-chair jousting.
      - The **final** final version.
      - Prolonged eye contact.
      - A lifetime’s supply of paper clips.
      - Leaving at one minute past five.
      - A ransom note for a mug.
      - Glitter that will outlive us all.
      - Turning it off and walking away.
      - A sandwich with its own postcode.
      - The quiet dignity of a fax machine.
      - Soup in a briefcase.
      # Two empty cards, to fill in with a pen.
      - write-in: true
        copies: 2
