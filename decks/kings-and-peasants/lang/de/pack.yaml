# Model-written, with no native review.
format: 1
language: de
deck: kings-and-peasants
source-title: Kings & Peasants
title: Könige & Bauern
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Verkünde einen Erlass für alle künftigen Partien. Nimm nach dem Geben die 2 höchsten Karten des Bauern und gib 2 beliebige zurück.
    title: König
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Mische und gib. Zahle dem König deine 2 höchsten Karten und sei dankbar für 2 beliebige. Dann spielst du als Erster aus.
    title: Bauer
  ideas:
    source:
      title: Ideas for the King
    title: Ideen für den König
  rules-1:
    source:
      text: |
        **Aim.** Be first to empty your hand.
        **Ranks** rise 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. Suits do not count.
        **Deal** equal hands, without Jokers. Set any spare cards aside. Play clockwise.
        **Lead** 1, 2 or 3 cards of one rank.
        **Follow** with as many of a higher rank, or pass and sit out the round.
        **Runs.** If your play makes three ranks in a row, you may call a run: now only the next rank will do.
        **A 2** wins the round at once. Otherwise the last player left in wins, and may first go on beating their own play.
      title: Playing a Round
    text: |
      **Ziel.** Werde zuerst alle Karten los.
      **Werte**, aufsteigend: 3, 4, 5, 6, 7, 8, 9, 10, B, D, K, A, 2. Farben zählen nicht.
      **Gib** allen gleich viel, ohne Joker; der Rest bleibt weg. Spielt im Uhrzeigersinn.
      **Spiele** 1, 2 oder 3 Karten eines Werts aus.
      **Überbiete** mit ebenso vielen eines höheren Werts, oder passe für die ganze Runde.
      **Straße.** Legst du den dritten Wert in Folge, darfst du eine Straße ansagen: Nun gilt nur der nächste Wert.
      **Eine 2** gewinnt die Runde sofort. Sonst gewinnt, wer übrig bleibt, und darf sich vorher weiter selbst überbieten.
    title: So geht eine Runde
  rules-2:
    source:
      text: |
        **The next round** is led by the winner or, if they are out of cards, by their left neighbour.
        **The first game** is led by whoever holds the 3 of clubs or, if it was set aside, by the first to put down a 3.
        **Ranking.** First out of cards is King. Last is Peasant.
        **Decree.** The new King makes one rule, of play or of manners. Decrees pile up, and bind even their makers.
        **Later games.** The Peasant shuffles, deals and, after the tribute, leads.
        **Tribute.** The Peasant gives the King their 2 highest cards, and gets any 2 back. With 4 or more players, second-last and second do the same with 1 card.
      title: Crown & Tribute
    text: |
      **Zur nächsten Runde** spielt der Gewinner aus oder, ist er fertig, sein linker Nachbar.
      **Die erste Partie** beginnt, wer die Kreuz-3 hat; blieb sie übrig, wer zuerst eine 3 legt.
      **Stände.** Wer zuerst fertig ist, wird König, der Letzte Bauer.
      **Erlass.** Der neue König bestimmt eine Regel für Spiel oder Sitten. Erlasse häufen sich an und binden auch ihre Urheber.
      **Weitere Partien.** Der Bauer mischt, gibt und spielt nach dem Tribut aus.
      **Tribut.** Der Bauer gibt dem König seine 2 höchsten Karten und erhält 2 beliebige. Ab 4 Spielern tun Vorletzter und Zweiter dasselbe mit 1 Karte.
    title: Krone & Tribut
strings:
  index-j:
    source: J
    text: B
  index-q:
    source: Q
    text: D
  index-k:
    source: K
    text: K
  index-a:
    source: A
    text: A
  index-joker:
    source: Joker
    text: Joker
  house-hearts:
    source: Hearts, of the rose
    text: Herz, Haus der Rose
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: In Rot ein blau bewehrter und gezungter goldener Löwe.
  house-spades:
    source: Spades, of the lily
    text: Pik, Haus der Lilie
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: In Schwarz ein silberner Falke mit goldenen Schellen.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Karo, Haus des Granatapfels
  arms-diamonds:
    source: Or, a wyvern gules.
    text: In Gold ein roter Lindwurm.
  house-clubs:
    source: Clubs, of the oak
    text: Kreuz, Haus der Eiche
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: In Grün ein springender silberner Hirsch mit goldenem Geweih.
  decrees-of-play:
    source: Of play
    text: Fürs Spiel
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**Gezeitenwechsel.** Eine 8 kehrt die Spielrichtung um.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**Der Pranger.** Nach einer 7 setzt der Nächste aus.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**Der Henker.** Eine 10 gewinnt die Runde sofort, wie eine 2.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Voller Hofstaat.** Vierlinge sind erlaubt.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**Das Turnier.** Der gleiche Wert darf folgen, außer in einer Straße.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**Steuerschraube.** Jeder Tribut steigt um eine Karte.'
  decrees-of-manners:
    source: Of manners
    text: Für die Sitten
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**Der Mundschenk.** Der Bauer hält alle Becher gefüllt.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**Pluralis Majestatis.** Der König sagt „Wir“. Niemand sagt „ich“.'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**Das Klagelied.** Wer passt, seufzt und schiebt es auf die Ernte.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**Huldigung.** Schlägt der König deine Karten, bedanke dich.'
  motto:
    source: Fortune’s wheel turns every game
    text: Heute Thron, morgen Fron
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: Wer zuerst alle Karten los ist, trägt die Krone und macht die Gesetze. Der Letzte zahlt. In zwei Minuten gelernt, nach Jahren nicht verziehen.
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Inoffizielle Ausgabe mit eigenen Texten und Bildern. Mit den Jokern auch ein gewöhnliches Blatt zu 54 Karten.
