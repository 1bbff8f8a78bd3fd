# Model-written, with no native review.
format: 1
language: fr
deck: kings-and-peasants
source-title: Kings & Peasants
title: Rois & Paysans
cards:
  king:
    source:
      text: Make one decree, to bind every game to come. After the deal, take the Peasant’s 2 highest cards and give back any 2.
      title: King
    text: Dictez un décret pour les parties à venir. Après la donne, prenez au Paysan ses 2 plus fortes cartes et rendez-en 2 à votre gré.
    title: Roi
  peasant:
    source:
      text: Shuffle and deal. Give the King your 2 highest cards, and be grateful for any 2. Then lead the first round.
      title: Peasant
    text: Mélangez et distribuez. Cédez au Roi vos 2 plus fortes cartes, recevez-en 2 et dites merci. Puis ouvrez le premier pli.
    title: Paysan
  ideas:
    source:
      title: Ideas for the King
    title: Idées pour le Roi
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
      **But.** Vider sa main le premier.
      **Valeurs** croissantes : 3, 4, 5, 6, 7, 8, 9, 10, V, D, R, A, 2. La couleur ne compte pas.
      **Donnez** des mains égales, sans jokers ; écartez le reste. Jouez en sens horaire.
      **Ouvrez** avec 1, 2 ou 3 cartes de même valeur.
      **Montez** avec autant de cartes d’une valeur plus forte, ou passez pour tout le pli.
      **Suite.** Si vous jouez la troisième valeur d’affilée, vous pouvez annoncer une suite : seule la suivante est alors admise.
      **Un 2** gagne aussitôt le pli. Sinon, le dernier en lice gagne, et peut d’abord continuer à monter sur lui-même.
    title: Jouer un pli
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
      **Le pli suivant** est ouvert par le gagnant ou, s’il a fini, par son voisin de gauche.
      **La première partie** est ouverte par qui a le 3 de trèfle ou, s’il est écarté, par le premier à poser un 3.
      **Rangs.** Le premier à finir est Roi, le dernier Paysan.
      **Décret.** Le nouveau Roi fixe une règle, de jeu ou d’étiquette. Les décrets s’accumulent et lient même leurs auteurs.
      **Parties suivantes.** Le Paysan mélange, distribue et, après le tribut, ouvre.
      **Tribut.** Le Paysan cède ses 2 plus fortes cartes au Roi, qui en rend 2 à son gré. Dès 4 joueurs, l’avant-dernier et le deuxième font de même avec 1 carte.
    title: Couronne & tribut
strings:
  index-j:
    source: J
    text: V
  index-q:
    source: Q
    text: D
  index-k:
    source: K
    text: R
  index-a:
    source: A
    text: A
  index-joker:
    source: Joker
    text: Joker
  house-hearts:
    source: Hearts, of the rose
    text: Cœur, maison de la rose
  arms-hearts:
    source: Gules, a lion rampant Or armed and langued azure.
    text: De gueules au lion d’or, armé et lampassé d’azur.
  house-spades:
    source: Spades, of the lily
    text: Pique, maison du lis
  arms-spades:
    source: Sable, a falcon close argent belled Or.
    text: De sable au faucon d’argent, grilleté d’or.
  house-diamonds:
    source: Diamonds, of the pomegranate
    text: Carreau, maison de la grenade
  arms-diamonds:
    source: Or, a wyvern gules.
    text: D’or à la vouivre de gueules.
  house-clubs:
    source: Clubs, of the oak
    text: Trèfle, maison du chêne
  arms-clubs:
    source: Vert, a stag springing argent attired Or.
    text: De sinople au cerf élancé d’argent, ramé d’or.
  decrees-of-play:
    source: Of play
    text: De jeu
  decree-tide:
    source: '**The Turning Tide.** An 8 turns the direction of play round.'
    text: '**Le reflux.** Un 8 inverse le sens du jeu.'
  decree-stocks:
    source: '**The Stocks.** A 7 makes the next player miss a turn.'
    text: '**Le pilori.** Un 7 fait sauter son tour au joueur suivant.'
  decree-headsman:
    source: '**The Headsman.** A 10 wins the round at once, as a 2 does.'
    text: '**Le bourreau.** Un 10 gagne aussitôt le pli, comme un 2.'
  decree-full-court:
    source: '**Full Court.** Four of a kind may be played.'
    text: '**Cour plénière.** On peut jouer un carré.'
  decree-joust:
    source: '**The Joust.** An equal rank may follow, except in a run.'
    text: '**La joute.** On peut jouer la même valeur, sauf dans une suite.'
  decree-taxes:
    source: '**Heavy Taxes.** Every tribute is one card more.'
    text: '**La gabelle.** Chaque tribut augmente d’une carte.'
  decrees-of-manners:
    source: Of manners
    text: D’étiquette
  decree-cupbearer:
    source: '**The Cupbearer.** The Peasant keeps every cup filled.'
    text: '**L’échanson.** Le Paysan ne laisse aucun verre vide.'
  decree-royal-we:
    source: '**The Royal We.** The King says “we”. Nobody says “I”.'
    text: '**Le nous de majesté.** Le Roi dit « nous ». Personne ne dit « je ».'
  decree-lament:
    source: '**The Lament.** Whoever passes must sigh and blame the harvest.'
    text: '**Les doléances.** Qui passe soupire et accuse la récolte.'
  decree-homage:
    source: '**Homage.** Thank the King for beating your cards.'
    text: '**L’hommage.** Remerciez le Roi quand il bat vos cartes.'
  motto:
    source: Fortune’s wheel turns every game
    text: Roi ce soir, manant demain
  blurb:
    source: Be first to empty your hand, take the crown and make the law. Be last, and pay for it. Learnt in two minutes; resented for years.
    text: Videz votre main le premier, prenez la couronne et faites la loi. Le dernier paiera. Deux minutes de règles, des années de rancune.
  colophon:
    source: An unofficial edition, with original text and art. With its Jokers, it is also a standard pack of 54.
    text: Édition non officielle, aux textes et dessins originaux. Avec ses jokers, c’est aussi un jeu classique de 54 cartes.
