# Model-written, with no native review.
format: 1
language: hu
deck: kings-and-peasants
source-title: Kings & Peasants
title: Királyok és parasztok
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Hozz egy rendeletet minden további játszmára. Osztás után vedd el a Paraszt 2 legerősebb lapját, és adj neki 2 tetszőlegeset.
    title: Király
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Keverj és ossz. Add a Királynak a 2 legerősebb lapodat, és örülj, akármilyen kettőt kapsz. Az első körben te hívsz.
    title: Paraszt
  ideas:
    source:
      title: Ideas for the King
    title: Ötletek a Királynak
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
      **Cél:** fogyjon el elsőként a lapod.
      **Erősorrend** alulról: 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2. A szín nem számít.
      **Ossz** egyenlően, jokerek nélkül. A maradékot tedd félre. A játék balra halad.
      **Hívj** 1, 2 vagy 3 azonos értékű lapot.
      **Üsd** ugyanannyi erősebb, azonos értékű lappal, vagy passzolj, és kiszállsz a körből.
      **Sor.** Ha a tiéd a harmadik egymást követő érték, sort mondhatsz be: ezután csak a következő érték üt.
      **A 2-es** azonnal viszi a kört. Máskülönben az viszi, aki utolsóként marad bent; előtte még ütheti a saját lapjait.
    title: A kör menete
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
      **Az új körben** a győztes hív, vagy ha elfogyott a lapja, a bal oldali szomszédja.
      **Az első játszmát** az kezdi, akinél a treff 3-as van; ha ez kimaradt, akkor aki elsőként tesz le egy 3-ast.
      **Rangsor.** Aki elsőként fogy ki, Király. Az utolsó Paraszt.
      **Rendelet.** Az új Király hoz egy szabályt a játékról vagy az illemről. A rendeletek halmozódnak, és alkotójukat is kötik.
      **Később** a Paraszt kever, oszt, és a dézsma után ő hív.
      **Dézsma.** A Paraszt a Királynak adja 2 legerősebb lapját, és 2 tetszőlegeset kap. Legalább 4 játékosnál az utolsó előtti és a második ugyanígy cserél 1 lapot.
    title: Korona és dézsma
strings:
  index-j:
    source: J
    text: J
  index-q:
    source: Q
    text: Q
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
    text: Kőr, a rózsa háza
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: Vörös mezőben kék fegyverzetű és nyelvű, ágaskodó arany oroszlán.
  house-spades:
    source: Spades, of the lily
    text: Pikk, a liliom háza
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: Fekete mezőben zárt szárnyú, aranycsörgős ezüst sólyom.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Káró, a gránátalma háza
  arms-diamonds:
    source: Or, a wyvern gules.
    text: Arany mezőben kétlábú vörös sárkány.
  house-clubs:
    source: Clubs, of the oak
    text: Treff, a tölgy háza
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: Zöld mezőben aranyagancsú, ugró ezüst szarvas.
  decrees-of-play:
    source: Of play
    text: A játékról
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**Pálfordulás.** A 8-as megfordítja a játék irányát.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**Kaloda.** A 7-es után a következő játékos egyszer kimarad.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**Bakó.** A 10-es azonnal viszi a kört, akár a 2-es.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Teljes udvar.** Négy egyforma lap is kijátszható.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**Lovagi torna.** Azonos érték is rakható, kivéve sorban.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**Sarc.** Minden dézsma egy lappal nő.'
  decrees-of-manners:
    source: Of manners
    text: Az illemről
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**Pohárnok.** A Paraszt tölt mindenkinek.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**Királyi többes.** A Király azt mondja: „mi”. Az „én” szó tilos.'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**Siralom.** Aki passzol, sóhajtva szidja a termést.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**Hódolat.** Ha a Király üti a lapodat, köszönd meg.'
  motto:
    source: Fortune’s wheel turns every game
    text: Egyszer fent, egyszer lent
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: Ha elsőként fogy el a lapod, tiéd a korona, és te hozod a törvényt. Ha utolsóként, fizetsz. Két perc megtanulni, évekig tart megbocsátani.
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Nem hivatalos kiadás, saját szöveggel és rajzokkal. A jokerekkel együtt 54 lapos francia kártyaként is használható.
