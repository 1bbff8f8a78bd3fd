# Model-written, with no native review.
format: 1
language: it
deck: gentlemens-cards
source-title: Gentlemen’s Cards
title: Carte da Gentiluomini
cards:
  chair:
    source: A suspiciously warm chair.
    text: Una sedia ancora tiepida, chissà di chi.
    keyword: sedia
  gout:
    source: Gout.
    text: La gotta.
    keyword: gotta
  mother:
    source: Mother.
    text: Mammà.
    keyword: mammà
  buttocks:
    source: Both buttocks.
    text: Entrambe le natiche.
    keyword: natiche
  masseur:
    source: Biting the masseur.
    text: Mordere il massaggiatore.
    keyword: massaggiatore
  widow:
    source: The wrong widow.
    text: La vedova sbagliata.
    keyword: vedova
  gravy:
    source: Gravy, by the pint.
    text: Il ragù, alla spina.
    keyword: ragù
  banana:
    source: Eye contact during a banana.
    text: Una banana mangiata senza distogliere lo sguardo.
    keyword: banana
  spite:
    source: Dying, out of spite.
    text: Morire per ripicca.
    keyword: ripicca
  handshake:
    source: A firm handshake in lieu of a childhood.
    text: Una virile stretta di mano al posto dell’infanzia.
    keyword: infanzia
  nuns:
    source: Eleven furious nuns.
    text: Undici suore inferocite.
    keyword: suore
  feeling:
    source: Having a feeling.
    text: Provare un sentimento.
    keyword: sentimento
  sock:
    source: A sock full of warm rice pudding.
    text: Un calzino pieno di semolino tiepido.
    keyword: calzino
  bishop:
    source: The bishop’s safe word.
    text: Le manette di peluche del vescovo.
    keyword: vescovo
  wheelbarrow:
    source: The vicar, in a wheelbarrow.
    text: Il parroco in carriola.
    keyword: carriola
  belt:
    source: Undoing one’s belt at the table.
    text: Slacciarsi la cintura già all’antipasto.
    keyword: cintura
  chin:
    source: An heir with no chin.
    text: Un erede sprovvisto di mento.
    keyword: erede
  trousers:
    source: Trousers, at last.
    text: I pantaloni, finalmente.
    keyword: pantaloni
  drainage:
    source: Marrying for the drainage.
    text: Un matrimonio d’amore per il posto auto.
    keyword: posto auto
  treason:
    source: Light treason.
    text: Un tradimento della patria, ma piccolo.
    keyword: tradimento
  fart:
    source: A fart of real authority.
    text: Una scoreggia autorevole.
    keyword: scoreggia
  family:
    source: Father’s other family.
    text: L’altra famiglia di papà.
    keyword: famiglia
  door:
    source: Being outwitted by a door.
    text: Una porta più furba del previsto.
    keyword: porta
  washing:
    source: Not washing.
    text: Lavarsi a pezzi.
    keyword: pezzi
  grown:
    source: Spoon-feeding a grown man.
    text: Sbucciare la mela a un figlio di quarantasei anni.
    keyword: figlio
  thigh:
    source: One enormous thigh.
    text: Una sola, enorme coscia.
    keyword: coscia
  trifle:
    source: Sobbing into a trifle.
    text: Singhiozzare nel tiramisù.
    keyword: tiramisù
  horse:
    source: A horse that knows too much.
    text: Un cavallo che sa troppe cose.
    keyword: cavallo
  bagpipes:
    source: Unsolicited bagpipes.
    text: Gli zampognari, a Ferragosto.
    keyword: zampognari
  grudge:
    source: A goose with a grudge.
    text: Un’oca che se l’è legata al dito.
    keyword: oca
  aunts:
    source: Aunts, in formation.
    text: Le zie, schierate a testuggine.
    keyword: zie
  arsenic:
    source: Just a splash of arsenic.
    text: Un caffè corretto all’arsenico.
    keyword: arsenico
  nipple:
    source: The nipple of a retired judge.
    text: Il capezzolo di un giudice in pensione.
    keyword: capezzolo
  servants:
    source: Getting the servants to do it.
    text: Farlo fare alla servitù.
    keyword: servitù
  ham:
    source: Pocket ham.
    text: La mortadella da taschino.
    keyword: mortadella
  scar:
    source: Showing everyone the scar.
    text: Mostrare a tutti la cicatrice.
    keyword: cicatrice
  funnel:
    source: Three men and a funnel.
    text: Tre uomini e un imbuto.
    keyword: imbuto
  executioner:
    source: Making small talk with the executioner.
    text: Due chiacchiere sul tempo con il boia.
    keyword: boia
  orgy:
    source: An orgy with a seating plan.
    text: Un’orgia con i segnaposto.
    keyword: orgia
  dog:
    source: Whatever the dog has in its mouth.
    text: Quello che ha in bocca il cane.
    keyword: cane
  belgium:
    source: Belgium.
    text: Il Molise.
    keyword: Molise
  soup:
    source: A moustache that smells of another man’s soup.
    text: Un paio di baffi che sanno della minestra di un altro.
    keyword: baffi
  favourite:
    source: Not being the favourite.
    text: Non essere il preferito, pur essendo figlio unico.
    keyword: preferito
  lunch:
    source: Faking one’s death to get out of lunch.
    text: Fingersi morti per saltare il pranzo della domenica.
    keyword: pranzo
  spurs:
    source: Spurs, in bed.
    text: Gli speroni a letto.
    keyword: speroni
  colonel:
    source: A full-frontal colonel.
    text: Un colonnello come mamma l’ha fatto.
    keyword: colonnello
  teeth:
    source: Somebody else’s teeth.
    text: La dentiera di qualcun altro.
    keyword: dentiera
  lighthouse:
    source: Two lighthouse keepers and one blanket.
    text: Due guardiani del faro e una sola coperta.
    keyword: faro
  poor:
    source: The poor, from a distance.
    text: I poveri, da lontano.
    keyword: poveri
  head:
    source: A second, smaller head.
    text: Una seconda testa, più piccola.
    keyword: testa
  ladle:
    source: A ladle, used in anger.
    text: Un mestolo usato per legittima difesa.
    keyword: mestolo
  ferret:
    source: A ferret in each trouser leg.
    text: Un furetto per ogni gamba dei calzoni.
    keyword: furetto
  mummy:
    source: Calling the judge “Mummy”.
    text: Chiamare «mamma» il maresciallo.
    keyword: maresciallo
  leeches:
    source: Leeches, and plenty of them.
    text: Sanguisughe a volontà.
    keyword: sanguisughe
  applause:
    source: Premature applause.
    text: L’applauso precoce.
    keyword: applauso
  flush:
    source: The flush that only makes the water rise.
    text: Lo sciacquone che fa solo salire l’acqua.
    keyword: sciacquone
  third-funeral:
    source: Grandfather’s third funeral.
    text: Il terzo funerale del nonno.
    keyword: funerale
  passion:
    source: Nine seconds of passion.
    text: Nove secondi di passione.
    keyword: passione
  baron:
    source: Shaving the Baron.
    text: Depilare il barone.
    keyword: barone
  toddler:
    source: Owing money to a toddler.
    text: Un debito di gioco con un bimbo dell’asilo.
    keyword: debito
  knuckledusters:
    source: Grandmother’s knuckledusters.
    text: Il tirapugni della nonna.
    keyword: tirapugni
  cheese:
    source: Cheese that has started to move.
    text: Un pecorino che ha mosso i primi passi.
    keyword: pecorino
  dignity:
    source: Falling downstairs with dignity.
    text: Ruzzolare dalle scale con dignità.
    keyword: dignità
  lawn:
    source: Staying together for the sake of the lawn.
    text: Restare insieme per il bene dei gerani.
    keyword: gerani
  duel:
    source: A duel between two very poor shots.
    text: Un duello all’ultimo sangue tra due miopi.
    keyword: duello
  leap-years:
    source: Marital relations, in leap years.
    text: Il dovere coniugale, negli anni bisestili.
    keyword: dovere
  rummage:
    source: A quick rummage.
    text: Una rapida ravanata.
    keyword: ravanata
  gardener:
    source: Taking the gardener by surprise.
    text: Prendere il giardiniere alla sprovvista.
    keyword: giardiniere
  sulking:
    source: Forty years of sulking.
    text: Quarant’anni di muso.
    keyword: muso
  cathedral:
    source: A slightly stolen cathedral.
    text: Un duomo caduto dal camion.
    keyword: duomo
  dodo:
    source: The last dodo, in a white wine sauce.
    text: L’ultimo dodo, alla cacciatora.
    keyword: dodo
  porridge:
    source: Load-bearing porridge.
    text: La polenta armata.
    keyword: polenta
  ghost:
    source: A ghost who only haunts the lavatory.
    text: Un fantasma che infesta solo il gabinetto.
    keyword: fantasma
  stupidity:
    source: Inherited stupidity.
    text: L’idiozia, per parte di padre.
    keyword: idiozia
  swan:
    source: A swan with nothing left to lose.
    text: Un cigno che non ha più niente da perdere.
    keyword: cigno
  coup:
    source: A coup, close family only.
    text: Un golpe tra pochi intimi.
    keyword: golpe
  chastity:
    source: A chastity belt with nine spare keys.
    text: Una cintura di castità con nove chiavi di scorta.
    keyword: chiavi
  bedrooms:
    source: Separate bedrooms.
    text: Le camere separate.
    keyword: camere
  rash:
    source: The rash that is going round the Cabinet.
    text: Lo strano sfogo che gira in Consiglio dei ministri.
    keyword: sfogo
  cough:
    source: A wet cough from inside the wardrobe.
    text: Un colpo di tosse dall’interno dell’armadio.
    keyword: armadio
  poetry:
    source: Poetry, at gunpoint.
    text: La poesia a mano armata.
    keyword: poesia
  glove:
    source: Slowly removing one glove.
    text: Sfilarsi lentamente un guanto.
    keyword: guanto
  twin:
    source: The twin we don’t discuss.
    text: Il gemello di cui non si parla.
    keyword: gemello
  gin:
    source: Breakfast gin.
    text: La grappa della prima colazione.
    keyword: grappa
  cricket:
    source: Pretending to understand cricket.
    text: Fingere di aver capito il fuorigioco.
    keyword: fuorigioco
  uncle:
    source: An unexploded uncle.
    text: Uno zio inesploso.
    keyword: zio
  pig:
    source: A pig in a position of trust.
    text: Un porcello con potere di firma.
    keyword: firma
  corset:
    source: Loosening the corset and injuring a bystander.
    text: 'Un corsetto che cede: tre feriti.'
    keyword: corsetto
  threesome:
    source: A threesome that is mostly waiting.
    text: Un triangolo amoroso molto scaleno.
    keyword: triangolo
  sausage:
    source: A sausage of unknown parentage.
    text: Una salsiccia di padre ignoto.
    keyword: salsiccia
  conspiracy:
    source: Being left out of the conspiracy.
    text: Non essere invitati alla congiura.
    keyword: congiura
  grief:
    source: Tax-deductible grief.
    text: Un dolore inconsolabile, ma detraibile.
    keyword: dolore
  archduke:
    source: The Archduke’s little problem.
    text: Il problemino dell’arciduca.
    keyword: arciduca
  stomach:
    source: Holding in one’s stomach since 1887.
    text: Tenere in dentro la pancia dal 1887.
    keyword: pancia
  spies:
    source: Mother’s spies.
    text: Gli informatori di mammà.
    keyword: informatori
  taxidermy:
    source: Beginner’s taxidermy.
    text: La tassidermia per principianti.
    keyword: tassidermia
  relaxation:
    source: Sudden, catastrophic relaxation.
    text: Un rilassamento improvviso e catastrofico.
    keyword: rilassamento
  child:
    source: Lying to a child, for sport.
    text: Mentire ai bambini, per sport.
    keyword: sport
  eel:
    source: An eel where no eel should be.
    text: Un capitone dove non dovrebbe esserci un capitone.
    keyword: capitone
  midwife:
    source: Tipping the midwife to put it back.
    text: Una mancia alla levatrice perché lo rimetta dentro.
    keyword: levatrice
  grave:
    source: Amateur grave-robbing.
    text: La riesumazione amatoriale.
    keyword: riesumazione
  orphan:
    source: Using an orphan to test the ice.
    text: Mandare avanti un orfanello a saggiare il ghiaccio.
    keyword: orfanello
  slap:
    source: A slap long overdue.
    text: Un ceffone con gli arretrati.
    keyword: ceffone
  broth:
    source: Broth, by post.
    text: Il minestrone in contrassegno.
    keyword: minestrone
  nude:
    source: Sending a nude, in oils.
    text: Mandare un nudo non richiesto, olio su tela.
    keyword: tela
  wig:
    source: A wig making its own way home.
    text: Un parrucchino che torna a casa da solo.
    keyword: parrucchino
  beard:
    source: A beard with tenants.
    text: Una barba con gli inquilini.
    keyword: barba
  tongue:
    source: Too much tongue.
    text: Troppa lingua.
    keyword: lingua
  postman:
    source: A strong resemblance to the postman.
    text: Una spiccata somiglianza con il postino.
    keyword: postino
  god:
    source: A strongly worded letter to God.
    text: Una raccomandata al Padreterno, con ricevuta di ritorno.
    keyword: raccomandata
  fleas:
    source: Pedigree fleas.
    text: Le pulci, con tanto di pedigree.
    keyword: pulci
  custard:
    source: Custard, under pressure.
    text: Lo zabaione ad alta pressione.
    keyword: zabaione
  moat:
    source: The moat, after a hot week.
    text: Il fossato, ad agosto.
    keyword: fossato
  butler:
    source: A butler who has seen it all and drawn diagrams.
    text: Un maggiordomo che ha visto tutto e ha fatto i disegnini.
    keyword: maggiordomo
  bucket:
    source: Whatever was in that bucket.
    text: Quello che c’era nel secchio.
    keyword: secchio
  fainting:
    source: Recreational fainting.
    text: Lo svenimento a scopo ricreativo.
    keyword: svenimento
  ankle:
    source: An ankle, in broad daylight.
    text: Una caviglia, in pieno giorno.
    keyword: caviglia
  pigeon:
    source: A pigeon of independent means.
    text: Un piccione che vive di rendita.
    keyword: piccione
  ambassador:
    source: Licking the Ambassador.
    text: Leccare l’ambasciatore.
    keyword: ambasciatore
  loose:
    source: Grandfather, loose again.
    text: Il nonno, di nuovo a piede libero.
    keyword: nonno
  war:
    source: A small war, somewhere warm.
    text: Una guerricciola, in un posto caldo.
    keyword: guerricciola
  biscuits:
    source: The other, better biscuits.
    text: I biscotti buoni, quelli nascosti.
    keyword: biscotti
  marmalade:
    source: Emergency marmalade.
    text: La parmigiana d’emergenza.
    keyword: parmigiana
  dowager:
    source: The dowager’s tattoo.
    text: Il tatuaggio della contessa madre.
    keyword: tatuaggio
  spaniel:
    source: Blaming the spaniel.
    text: Dare la colpa al bassotto.
    keyword: bassotto
  piano:
    source: A piano, arriving from above.
    text: Un pianoforte in arrivo dall’alto.
    keyword: pianoforte
  trapdoor:
    source: A trapdoor for guests.
    text: La botola per gli ospiti.
    keyword: botola
  bed:
    source: Shouting one’s own name in bed.
    text: Gridare il proprio nome a letto.
    keyword: nome
  indigestion:
    source: Love, or possibly indigestion.
    text: L’amore, o forse la peperonata.
    keyword: peperonata
  buried:
    source: Being buried alive and not wanting to make a fuss.
    text: Farsi seppellire vivi per non dare disturbo.
    keyword: disturbo
  crumpet:
    source: Forbidden crumpet.
    text: Il maritozzo proibito.
    keyword: maritozzo
  work:
    source: An honest day’s work.
    text: Una giornata di onesto lavoro.
    keyword: lavoro
  bathwater:
    source: Two inches of tepid bathwater, shared.
    text: Quattro dita d’acqua nella vasca, già usate dal nonno.
    keyword: vasca
  walrus:
    source: A walrus in the prime of life.
    text: Un tricheco nel fiore degli anni.
    keyword: tricheco
  garters:
    source: The Chancellor’s garters.
    text: Le giarrettiere del prefetto.
    keyword: giarrettiere
  wedding-cake:
    source: Sitting on the wedding cake.
    text: Sedersi sulla torta nuziale.
    keyword: torta
  bereaved:
    source: Winking at the bereaved.
    text: Fare le condoglianze con l’occhiolino.
    keyword: condoglianze
  stain:
    source: The stain shaped like Portugal.
    text: La macchia a forma di Sardegna.
    keyword: macchia
  speech:
    source: A speech by the bride’s first husband.
    text: Il brindisi del primo marito della sposa.
    keyword: brindisi
  parachute:
    source: A hand-knitted parachute.
    text: Un paracadute fatto ai ferri.
    keyword: paracadute
  buffet:
    source: Elbowing a pensioner at the buffet.
    text: Una gomitata a un pensionato davanti al buffet.
    keyword: buffet
  spanking:
    source: Medicinal spanking.
    text: Le sculacciate passate dalla mutua.
    keyword: sculacciate
  evidence:
    source: Eating the evidence, with mustard.
    text: Mangiare le prove e fare la scarpetta.
    keyword: scarpetta
  lubricant:
    source: Lubricant.
    text: La vaselina.
    keyword: vaselina
  monocle:
    source: A monocle for each eye.
    text: Un monocolo per occhio.
    keyword: monocolo
  neighbours:
    source: The neighbours, thriving.
    text: La felicità dei vicini.
    keyword: vicini
  armour:
    source: Getting stuck in a suit of armour and needing the loo.
    text: Un bisogno urgente dentro un’armatura.
    keyword: armatura
  nanny:
    source: Nanny’s left hook.
    text: Il gancio sinistro della tata.
    keyword: tata
  brain:
    source: The family brain cell.
    text: Il neurone di famiglia.
    keyword: neurone
  hen:
    source: A hen with a law degree.
    text: Una gallina iscritta all’albo degli avvocati.
    keyword: gallina
  kiss:
    source: A long, damp kiss from a relative.
    text: Il bacio lungo e umido di una prozia.
    keyword: prozia
  plaster:
    source: The Kama Sutra and six weeks in plaster.
    text: Il Kamasutra e quaranta giorni di prognosi.
    keyword: prognosi
  access:
    source: Rear access.
    text: L’ingresso posteriore.
    keyword: ingresso
  tapeworm:
    source: The tapeworm, whose name is Gerald.
    text: Un verme solitario di nome Gianfranco.
    keyword: verme
  navel:
    source: Things found in the navel.
    text: Gli oggetti rinvenuti nell’ombelico.
    keyword: ombelico
  yodelling:
    source: Yodelling at the crucial moment.
    text: Uno jodel sul più bello.
    keyword: jodel
  coffin:
    source: A coffin that is slightly too short.
    text: Una bara un filo troppo corta.
    keyword: bara
  cowardice:
    source: Plain, old-fashioned cowardice.
    text: La sana vigliaccheria di una volta.
    keyword: vigliaccheria
  pelvis:
    source: A pelvis with a mind of its own.
    text: Un bacino che ancheggia di sua iniziativa.
    keyword: bacino
  hair:
    source: Hair in new and disappointing places.
    text: I peli, in posti nuovi e deludenti.
    keyword: peli
  croquet:
    source: Nude croquet.
    text: Un torneo di bocce senza mutande.
    keyword: bocce
  duchess:
    source: Mistaking the Duchess for a sofa.
    text: Scambiare la duchessa per un divano.
    keyword: duchessa
  cuddling:
    source: Aggressive cuddling.
    text: Le coccole aggravate.
    keyword: coccole
  bingo:
    source: Cheating at bingo.
    text: Barare a tombola.
    keyword: tombola
  butter:
    source: An alarming quantity of butter.
    text: Una quantità allarmante di burro.
    keyword: burro
  diary:
    source: Reading her diary and correcting the spelling.
    text: Leggere il diario di lei e correggere i congiuntivi.
    keyword: diario
  dandruff:
    source: Dandruff, in drifts.
    text: La forfora, con obbligo di catene.
    keyword: forfora
  village:
    source: The village idiot’s less gifted brother.
    text: Il fratello meno sveglio dello scemo del villaggio.
    keyword: scemo
  bribe:
    source: Bribing the dog.
    text: Corrompere il cane.
    keyword: corrompere
  parrot:
    source: A parrot that does both voices.
    text: Un pappagallo che rifà i gemiti di tutti e due.
    keyword: pappagallo
  wonderful:
    source: An ex, looking wonderful.
    text: Un’ex in forma smagliante.
    keyword: ex
  band:
    source: A brass band, lying in wait.
    text: La banda del paese, in agguato.
    keyword: banda
  laugh:
    source: Grandmother’s filthy laugh.
    text: La risata sconcia della nonna.
    keyword: risata
  admiral:
    source: The Admiral, fully inflated.
    text: L’ammiraglio, gonfiato a due atmosfere.
    keyword: ammiraglio
  bowels:
    source: Talking about one’s bowels.
    text: Il bollettino quotidiano del proprio intestino.
    keyword: intestino
  long-johns:
    source: Long johns that stand up by themselves.
    text: I mutandoni che stanno in piedi da soli.
    keyword: mutandoni
  blancmange:
    source: A bottom like a dropped blancmange.
    text: Un sedere come una panna cotta caduta dal piatto.
    keyword: panna cotta
  cannon:
    source: A cannon, for indoor use.
    text: Un cannone da appartamento.
    keyword: cannone
  orgasm:
    source: A twenty-one-gun orgasm.
    text: Un orgasmo con la fanfara dei bersaglieri.
    keyword: orgasmo
  prunes:
    source: Prunes, and their consequences.
    text: Le prugne cotte e le loro conseguenze.
    keyword: prugne
  archery:
    source: Drunk archery.
    text: Il tiro con l’arco dopo il terzo amaro.
    keyword: arco
  goat:
    source: Losing an argument to a goat.
    text: Discutere con una capra e avere torto.
    keyword: capra
  navy:
    source: A very close friend from the Navy.
    text: Un amico molto intimo dei tempi della naia.
    keyword: naia
  mourning:
    source: Competitive mourning.
    text: Il lutto agonistico.
    keyword: lutto
  shrub:
    source: A tax inspector disguised as a shrub.
    text: Un finanziere travestito da cespuglio.
    keyword: cespuglio
  milked:
    source: Being milked.
    text: Farsi mungere.
    keyword: mungere
  haunted:
    source: A haunted bidet.
    text: Un bidet posseduto dal demonio.
    keyword: bidet
  elephant:
    source: Mislaying the elephant.
    text: Smarrire l’elefante.
    keyword: elefante
  fruitcake:
    source: Pre-war fruitcake.
    text: Un panettone dell’anteguerra.
    keyword: panettone
  lard:
    source: Lard.
    text: Lo strutto.
    keyword: strutto
  hug:
    source: A hug, God forbid.
    text: Un abbraccio, Dio ce ne scampi.
    keyword: abbraccio
  oysters:
    source: Twelve oysters, one of them evil.
    text: Dodici cozze, di cui una malvagia.
    keyword: cozze
  nap:
    source: A nap of national importance.
    text: Una pennichella di interesse nazionale.
    keyword: pennichella
  peasants:
    source: The peasants, approaching with torches.
    text: I mezzadri in arrivo con i forconi.
    keyword: forconi
  hamster:
    source: Sitting on what used to be a hamster.
    text: Sedersi su quello che era un criceto.
    keyword: criceto
  portrait:
    source: A portrait that is cruelly accurate.
    text: Un ritratto crudelmente somigliante.
    keyword: ritratto
  hanging:
    source: Hanging, followed by light refreshments.
    text: Un’impiccagione (seguirà rinfresco).
    keyword: impiccagione
  kissing:
    source: Kissing with the eyes wide open.
    text: Limonare a occhi sbarrati.
    keyword: limonare
  childbirth:
    source: Explaining childbirth to a mother of nine.
    text: Spiegare il parto a una madre di nove figli.
    keyword: parto
  toe:
    source: A toe in the teapot.
    text: Un alluce nella zuccheriera.
    keyword: alluce
  testicle:
    source: One testicle, in a presentation case.
    text: Un testicolo in confezione regalo.
    keyword: testicolo
  wasps:
    source: Dancing like a man full of wasps.
    text: Ballare come chi ha le vespe nei calzoni.
    keyword: vespe
  duke:
    source: Being sat on by a duke.
    text: Un duca seduto sullo sterno.
    keyword: duca
  instructor:
    source: The wife’s fencing instructor.
    text: Il maestro di scherma della signora.
    keyword: scherma
  octopus:
    source: An octopus with wandering hands.
    text: Un polpo che allunga le mani.
    keyword: polpo
  frenchmen:
    source: Unsupervised Frenchmen.
    text: Dei francesi lasciati incustoditi.
    keyword: francesi
  maud:
    source: Aunt Maud, at full volume.
    text: La zia Assunta a tutto volume.
    keyword: volume
  corpse:
    source: Wearing the same dress as the corpse.
    text: Avere lo stesso vestito della salma.
    keyword: salma
  gravel:
    source: Gravel, as a treat.
    text: La ghiaia, ma solo la domenica.
    keyword: ghiaia
  tantrum:
    source: A tantrum in Latin.
    text: Una scenata in latino.
    keyword: scenata
  appendage:
    source: Saluting with the wrong appendage.
    text: Mettersi sull’attenti con la parte sbagliata.
    keyword: attenti
  honeymoon:
    source: The honeymoon, with Mother.
    text: La luna di miele, con mammà.
    keyword: luna di miele
  tuba:
    source: Quietly being sick in a tuba.
    text: Vomitare con discrezione in un bassotuba.
    keyword: bassotuba
  sofa:
    source: The sofa that ate the piano tuner.
    text: Il sofà che ha inghiottito l’accordatore.
    keyword: sofà
  cannibalism:
    source: Mild cannibalism.
    text: Un cannibale non praticante.
    keyword: cannibale
  doctor:
    source: A doctor calling the other doctors in to look.
    text: Un medico che chiama i colleghi a vedere.
    keyword: medico
  giggles:
    source: Getting the giggles at the inquest.
    text: La ridarella durante l’estrema unzione.
    keyword: ridarella
  haemorrhoids:
    source: Seven generations of haemorrhoids.
    text: Sette generazioni di emorroidi.
    keyword: emorroidi
  breeches:
    source: White breeches and a bad prawn.
    text: Un completo bianco e un gambero andato a male.
    keyword: gambero
  otter:
    source: An otter, freshly oiled.
    text: Una lontra oliata di fresco.
    keyword: lontra
  bill:
    source: The bill.
    text: Il conto.
    keyword: conto
  nudist:
    source: A nudist carrying a cactus.
    text: Un nudista che trasporta fichi d’India.
    keyword: nudista
  foreplay:
    source: Foreplay, by correspondence.
    text: I preliminari per corrispondenza.
    keyword: preliminari
  eyebrow:
    source: A single, continuous eyebrow.
    text: Un unico, ininterrotto sopracciglio.
    keyword: sopracciglio
  hose:
    source: Six feet of rubber hose.
    text: Due metri di tubo di gomma.
    keyword: tubo
  sensible:
    source: Putting the baby down somewhere sensible and forgetting where.
    text: Mettere il pupo in un posto sicuro e non ricordare quale.
    keyword: pupo
  bathroom:
    source: Crying in the good bathroom.
    text: Piangere nel bagno degli ospiti.
    keyword: bagno
  visitors:
    source: Hiding from visitors.
    text: Trattenere il fiato quando suona il citofono.
    keyword: citofono
  democracy:
    source: Democracy, in moderation.
    text: La democrazia, senza esagerare.
    keyword: democrazia
  curate:
    source: Wrestling a curate for the last potato.
    text: Fare a botte col parroco per l’ultima polpetta.
    keyword: parroco
  mattress:
    source: A mattress with a past.
    text: Un materasso con un passato.
    keyword: materasso
  towel:
    source: Not enough towel.
    text: Un asciugamano insufficiente.
    keyword: asciugamano
  inch:
    source: An inch and a half.
    text: Quattro centimetri scarsi.
    keyword: centimetri
  gnat:
    source: Surrendering to a gnat.
    text: Arrendersi a una zanzara.
    keyword: zanzara
  hiccups:
    source: The hiccups, on one’s deathbed.
    text: Il singhiozzo in punto di morte.
    keyword: singhiozzo
  condom:
    source: A much-darned condom.
    text: Il preservativo buono, quello rammendato.
    keyword: preservativo
  badger:
    source: A badger in the marital bed.
    text: Un cinghiale nel talamo nuziale.
    keyword: cinghiale
  groin:
    source: Groin trouble.
    text: Certi fastidi all’inguine.
    keyword: inguine
  accountant:
    source: Hunting the accountant for a change.
    text: L’apertura della caccia al commercialista.
    keyword: commercialista
  opera:
    source: Five hours of German opera.
    text: Cinque ore di opera tedesca.
    keyword: opera
  erection:
    source: An erection in the Gothic style.
    text: Un’erezione in stile tardogotico.
    keyword: erezione
  ashes:
    source: Dropping the ashes and topping them up from the fireplace.
    text: Rovesciare le ceneri dello zio e rabboccare dal caminetto.
    keyword: ceneri
  cabbage:
    source: Cabbage, remembered at midnight.
    text: Il cavolo che si ripropone a mezzanotte.
    keyword: cavolo
  king:
    source: The King’s spare leg.
    text: La gamba di scorta del re.
    keyword: scorta
  grandchildren:
    source: Liking the dog more than the grandchildren.
    text: Preferire il cane ai nipoti, e dirlo.
    keyword: nipoti
  verruca:
    source: The Emperor’s verruca.
    text: Il callo dell’imperatore.
    keyword: callo
  kipper:
    source: Slapping a stranger with a kipper.
    text: Schiaffeggiare un passante con un baccalà.
    keyword: baccalà
  leather:
    source: The sound of two thighs leaving a leather armchair.
    text: Il rumore di due cosce che si staccano dalla similpelle.
    keyword: similpelle
  waistcoat:
    source: A waistcoat under intolerable strain.
    text: Un panciotto allo stremo.
    keyword: panciotto
  husbands:
    source: Decorative husbands.
    text: I mariti ornamentali.
    keyword: mariti
  smell:
    source: The smell in the east wing.
    text: La puzza nell’ala est.
    keyword: puzza
  party:
    source: Climbing out of the window of one’s own party.
    text: Scappare dalla propria festa lungo la grondaia.
    keyword: grondaia
  tortoise:
    source: A tortoise that has outlived four masters and wants a fifth.
    text: Una tartaruga che ha sepolto quattro padroni e punta al quinto.
    keyword: tartaruga
  cheeseboard:
    source: Eloping with the cheeseboard.
    text: Una fuga romantica con il carrello dei bolliti.
    keyword: carrello
  pudding:
    source: A pudding that fights back.
    text: Un budino che oppone resistenza.
    keyword: budino
  chamber:
    source: The chamber pot, at capacity.
    text: Il pitale, al limite della capienza.
    keyword: pitale
  ancestor:
    source: A stuffed ancestor.
    text: Un antenato impagliato.
    keyword: antenato
  accuracy:
    source: Peeing with tremendous accuracy.
    text: Fare pipì con una mira prodigiosa.
    keyword: mira
  inheritance:
    source: An inheritance consisting entirely of owls.
    text: Un’eredità composta interamente di gufi.
    keyword: gufi
  special:
    source: Father’s special trousers.
    text: I calzoni speciali di papà.
    keyword: calzoni
  underwear:
    source: Sensible underwear.
    text: La maglia della salute.
    keyword: maglia
  sherry:
    source: Sherry, intravenously.
    text: Il vin santo per endovena.
    keyword: endovena
  blackmail:
    source: Blackmail, beautifully handwritten.
    text: Un ricatto in bella grafia.
    keyword: ricatto
  pony:
    source: Mounting the wrong end of the pony.
    text: Montare il pony dal lato sbagliato.
    keyword: pony
  seagulls:
    source: Organised seagulls.
    text: I gabbiani, in associazione a delinquere.
    keyword: gabbiani
  cucumber:
    source: A cucumber of championship standard.
    text: Un cetriolo da competizione.
    keyword: cetriolo
  peru:
    source: Fleeing to Peru.
    text: La latitanza in Perù.
    keyword: latitanza
  lover:
    source: Grandmother’s lover, Raoul.
    text: L’amante della nonna, Ramón.
    keyword: amante
  die:
    source: Waiting for someone to die.
    text: Comprare la nuda proprietà e mettersi ad aspettare.
    keyword: proprietà
  toast:
    source: Cold toast and resentment.
    text: La pasta scotta e il rancore.
    keyword: rancore
  trombone:
    source: A trombone in the night.
    text: Un trombone nella notte.
    keyword: trombone
  disappointment:
    source: Mother’s disappointment.
    text: La delusione di mamma.
    keyword: delusione
  fig:
    source: The fig leaf, a size too large.
    text: Una foglia di fico di una taglia troppo grande.
    keyword: foglia
  cushion:
    source: Screaming into a cushion.
    text: Urlare dentro un cuscino.
    keyword: cuscino
  jam:
    source: A will written in jam.
    text: Un testamento scritto col sugo.
    keyword: testamento
  affair:
    source: An affair so dull that nobody will gossip about it.
    text: Una tresca così noiosa che non ne parla nemmeno la portinaia.
    keyword: tresca
  chutney:
    source: Grandmother’s chutney, now unstable.
    text: La conserva della nonna, già innescata.
    keyword: conserva
  sea:
    source: Declaring war on the sea.
    text: Dichiarare guerra al mare.
    keyword: mare
  surgeon:
    source: A surgeon who is having a go.
    text: Un chirurgo che va a sentimento.
    keyword: chirurgo
  lust:
    source: Lust, Tuesdays and Fridays.
    text: La lussuria, martedì e venerdì ore pasti.
    keyword: lussuria
  seance:
    source: Spelling out something filthy at the séance.
    text: Dettare porcherie alla seduta spiritica.
    keyword: seduta
  hired:
    source: Friends, hired.
    text: Gli amici a noleggio.
    keyword: amici
  plumber:
    source: The plumber’s sharp intake of breath.
    text: L’idraulico che scuote la testa.
    keyword: idraulico
  widowhood:
    source: Do-it-yourself widowhood.
    text: La vedovanza fai da te.
    keyword: vedovanza
  donkey:
    source: A donkey with seniority.
    text: Un somaro promosso per anzianità.
    keyword: somaro
  ladder:
    source: An admirer with a ladder.
    text: Uno spasimante munito di scala.
    keyword: spasimante
  bastard:
    source: The bastard, home for Christmas.
    text: Il figlio illegittimo, a casa per le feste.
    keyword: illegittimo
  knees:
    source: Knees like two angry turnips.
    text: Due ginocchia come rape arrabbiate.
    keyword: rape
  hermit:
    source: Keeping a hermit for tax purposes.
    text: Intestare tutto a un eremita.
    keyword: eremita
  sneeze:
    source: A sneeze with a full mouth.
    text: Uno starnuto a bocca piena.
    keyword: starnuto
  tights:
    source: Ceremonial tights.
    text: La calzamaglia d’ordinanza.
    keyword: calzamaglia
  mayor:
    source: Getting the Mayor down from the roof.
    text: Tirare giù il sindaco dal tetto.
    keyword: sindaco
  cellar:
    source: The cellar, and those who live there.
    text: La cantina e i suoi abitanti.
    keyword: cantina
  bear:
    source: A bear, acting on instructions.
    text: Un orso che esegue soltanto gli ordini.
    keyword: orso
  adultery:
    source: Adultery, with a packed lunch.
    text: L’adulterio con pranzo al sacco.
    keyword: adulterio
  bald:
    source: Going bald in a single afternoon.
    text: Diventare calvi in un pomeriggio.
    keyword: calvi
  enema:
    source: An enema for the road.
    text: Il clistere della staffa.
    keyword: clistere
  choir:
    source: The choir, drunk.
    text: Il coro parrocchiale, ubriaco.
    keyword: coro
  moaning:
    source: The wrong sort of moaning.
    text: Un gemito del tipo sbagliato.
    keyword: gemito
  opium:
    source: Socially acceptable opium.
    text: L’oppio, ma solo in compagnia.
    keyword: oppio
  father:
    source: Becoming one’s father.
    text: Diventare il proprio padre.
    keyword: padre
  tweed:
    source: Tweed, next to the skin.
    text: Il loden, a pelle.
    keyword: loden
  punch:
    source: A glass eye in the punch.
    text: Un occhio di vetro tra le olive.
    keyword: olive
  patience:
    source: Cheating at patience and losing.
    text: Barare al solitario e perdere.
    keyword: solitario
  ransom:
    source: A ransom the family considers a bit steep.
    text: Un riscatto che la famiglia trova un po’ caro.
    keyword: riscatto
  convent:
    source: Sleepwalking into the convent, again.
    text: Finire di nuovo in convento da sonnambuli.
    keyword: convento
  egg:
    source: An egg, produced from nowhere.
    text: Un uovo, uscito non si sa da dove.
    keyword: uovo
  whist:
    source: Strip whist.
    text: Il tressette con spogliarello.
    keyword: tressette
  bride:
    source: The bride, accelerating.
    text: La sposa, in accelerazione.
    keyword: sposa
  balloon:
    source: Two idiots and a balloon.
    text: Due cretini e una mongolfiera.
    keyword: mongolfiera
  railings:
    source: Getting one’s head stuck in the railings.
    text: La testa incastrata nella ringhiera.
    keyword: ringhiera
  seduction:
    source: Putting one’s back out during the seduction.
    text: Il colpo della strega in piena seduzione.
    keyword: seduzione
  hedgehog:
    source: A hedgehog, mistaken for the sponge.
    text: Un riccio scambiato per la spugna.
    keyword: riccio
  borrowed:
    source: Returning a borrowed husband in poor condition.
    text: Restituire in cattivo stato un marito preso in prestito.
    keyword: prestito
  heiress:
    source: An heiress with a promising cough.
    text: Un’ereditiera dalla tosse promettente.
    keyword: ereditiera
  boil:
    source: A boil with its own pulse.
    text: Un foruncolo con un battito tutto suo.
    keyword: foruncolo
  fun:
    source: Organised fun.
    text: Il trenino di Capodanno.
    keyword: trenino
  cook:
    source: The cook’s missing bandage.
    text: Il cerotto che il cuoco non trova più.
    keyword: cerotto
  peacock:
    source: A peacock, screaming.
    text: Un pavone che urla.
    keyword: pavone
  bigamy:
    source: Bigamy, through absent-mindedness.
    text: La bigamia per distrazione.
    keyword: bigamia
  toenails:
    source: A jar of toenails, labelled by year.
    text: Un barattolo di unghie, divise per annata.
    keyword: unghie
  varnish:
    source: Breath that strips varnish.
    text: Un alito che svernicia le persiane.
    keyword: alito
  rematch:
    source: Losing to a six-year-old and demanding a rematch.
    text: Perdere con un bambino di sei anni e pretendere la rivincita.
    keyword: rivincita
  scotsmen:
    source: Four Scotsmen and a gust of wind.
    text: Quattro scozzesi e un colpo di bora.
    keyword: scozzesi
  soprano:
    source: A soprano, at close range.
    text: Un soprano a bruciapelo.
    keyword: soprano
  view:
    source: A shallow grave with a lovely view.
    text: Una fossa poco profonda, vista mare.
    keyword: fossa
  banquet:
    source: A banquet, now in its third week.
    text: Un pranzo di nozze giunto al terzo giorno.
    keyword: nozze
  cow:
    source: The upstairs cow.
    text: La mucca del piano di sopra.
    keyword: mucca
  letter:
    source: A love letter addressed “To whom it may concern”.
    text: Una lettera d’amore che comincia con «Spettabile».
    keyword: spettabile
  toothbrush:
    source: Sharing a toothbrush.
    text: Lo spazzolino in comunione dei beni.
    keyword: spazzolino
  undertaker:
    source: The undertaker, looking one up and down.
    text: Il becchino che prende le misure a occhio.
    keyword: becchino
  curtains:
    source: Wiping it on the curtains.
    text: Pulirsi sulle tende.
    keyword: tende
  squeeze:
    source: One last squeeze.
    text: Un’ultima strizzatina.
    keyword: strizzatina
  finger:
    source: An unexpected finger.
    text: Un dito inatteso.
    keyword: dito
  gunpowder:
    source: Loose gunpowder.
    text: La polvere da sparo sfusa.
    keyword: polvere
  sheep:
    source: A sheep with bedroom eyes.
    text: Una pecora dallo sguardo languido.
    keyword: pecora
  turnips:
    source: Counterfeit turnips.
    text: Le cime di rapa contraffatte.
    keyword: cime di rapa
  jelly:
    source: Jelly, trembling with anticipation.
    text: Una gelatina fremente di desiderio.
    keyword: gelatina
  jog:
    source: Paying a man to jog on one’s behalf.
    text: Andare in palestra per procura.
    keyword: palestra
  bosom:
    source: A bosom that enters the room first.
    text: Un décolleté che entra in sala con largo anticipo.
    keyword: décolleté
  suppository:
    source: A suppository the size of a pear.
    text: Una supposta grande come una pera.
    keyword: supposta
  clock:
    source: Living in the grandfather clock.
    text: Prendere la residenza nella pendola.
    keyword: pendola
  faking:
    source: Faking it, in French.
    text: Fingere l’estasi con l’erre moscia.
    keyword: estasi
  dentist:
    source: The dentist’s knee on one’s chest.
    text: Il ginocchio del dentista sul petto.
    keyword: dentista
  married:
    source: Waking up married.
    text: Svegliarsi sposati.
    keyword: sposati
  handkerchiefs:
    source: Slightly used handkerchiefs.
    text: Dei fazzoletti usati pochissimo.
    keyword: fazzoletti
  wind:
    source: Wind, trapped since the coronation.
    text: Un peto trattenuto fin dall’Unità d’Italia.
    keyword: peto
  knitting:
    source: Knitting, with menaces.
    text: L’uncinetto a scopo intimidatorio.
    keyword: uncinetto
  cat:
    source: The cat’s open contempt.
    text: L’aperto disprezzo del gatto.
    keyword: gatto
  celibacy:
    source: Celibacy, not by choice.
    text: La castità, per scelta altrui.
    keyword: castità
  warning:
    source: Bending over without warning.
    text: Chinarsi senza preavviso.
    keyword: preavviso
  funeral:
    source: Overtaking the funeral on a bend.
    text: Sorpassare il corteo funebre in curva.
    keyword: corteo
  codpiece:
    source: A codpiece full of loose change.
    text: Un sospensorio pieno di spiccioli.
    keyword: sospensorio
  audibly:
    source: Suffering, audibly.
    text: Soffrire in silenzio, facendolo notare.
    keyword: soffrire
  chaperone:
    source: A chaperone who wants to join in.
    text: Un terzo incomodo che vorrebbe partecipare.
    keyword: incomodo
  plague:
    source: The plague, but only a touch.
    text: Un pochino di peste.
    keyword: peste
  tongs:
    source: The tongs.
    text: Le tenaglie.
    keyword: tenaglie
  creditor:
    source: Naming the child after a creditor.
    text: Dare al primogenito il nome di un creditore.
    keyword: creditore
  ostrich:
    source: An ostrich in a confined space.
    text: Uno struzzo in ascensore.
    keyword: struzzo
  brothel:
    source: Forgetting why one came into the brothel.
    text: Entrare al bordello e non ricordarsi perché.
    keyword: bordello
  cake:
    source: Ill-gotten cake.
    text: Una crostata di provenienza illecita.
    keyword: crostata
  viscount:
    source: Being bitten by a viscount.
    text: Il morso di un visconte.
    keyword: visconte
  arson:
    source: Arson, as a hint.
    text: Un incendio doloso, come garbata allusione.
    keyword: incendio
  asked:
    source: Undressing at the doctor’s when nobody asked.
    text: Spogliarsi dall’oculista.
    keyword: oculista
  tripe:
    source: Tripe surprise.
    text: La trippa con sorpresa.
    keyword: trippa
  science:
    source: Selling Grandmother to science, slightly early.
    text: Donare la nonna alla scienza, con lieve anticipo.
    keyword: scienza
  snoring:
    source: Face-down snoring.
    text: Russare a faccia in giù.
    keyword: russare
  chauffeur:
    source: A chauffeur who drives by ear.
    text: Un autista che guida a orecchio.
    keyword: autista
  woodworm:
    source: Woodworm in the wooden leg.
    text: I tarli nella gamba di legno.
    keyword: tarli
  hat:
    source: A hat that ends friendships.
    text: Un cappello che rovina le amicizie.
    keyword: cappello
  tickling:
    source: Tickling, between consenting magistrates.
    text: Il solletico tra magistrati consenzienti.
    keyword: solletico
  bedsprings:
    source: Bedsprings, in waltz time.
    text: Le molle del letto, a tempo di mazurca.
    keyword: molle
  ship:
    source: Going down with the ship, in the harbour.
    text: Affondare con la propria nave, ancora in porto.
    keyword: nave
  roof:
    source: Pawning the roof.
    text: Portare il tetto al banco dei pegni.
    keyword: tetto
  mistress:
    source: A mistress who prefers the wife.
    text: Una concubina che preferisce la moglie.
    keyword: concubina
  key:
    source: Swallowing the key.
    text: Ingoiare la chiave.
    keyword: chiave
  furniture:
    source: Human furniture.
    text: Un cognato adibito ad attaccapanni.
    keyword: attaccapanni
  poodle:
    source: A poodle with a criminal record.
    text: Un barboncino pregiudicato.
    keyword: barboncino
  zip:
    source: The zip, and what it caught.
    text: La cerniera, e ciò che ci è rimasto dentro.
    keyword: cerniera
  general:
    source: The General’s teddy bear.
    text: L’orsacchiotto del generale.
    keyword: orsacchiotto
  hysteria:
    source: Hysteria, the men’s kind.
    text: Un uomo con trentasette e due di febbre.
    keyword: febbre
  waiter:
    source: A waiter who has heard the whole thing.
    text: Un cameriere che ha sentito tutto.
    keyword: cameriere
  county:
    source: Fathering most of the county.
    text: Essere il padre di mezza provincia.
    keyword: provincia
  haddock:
    source: Eau de haddock.
    text: L’acqua di colonia allo stoccafisso.
    keyword: stoccafisso
  assassin:
    source: An assassin on his first day.
    text: Un sicario in stage non retribuito.
    keyword: sicario
  cigar:
    source: The wet end of the cigar.
    text: Il lato umido del sigaro.
    keyword: sigaro
  nudity:
    source: Nudity, sudden and total.
    text: La nudità, improvvisa e integrale.
    keyword: nudità
  pork:
    source: Smuggling pork into the ballet.
    text: Introdurre una porchetta alla prima della Scala.
    keyword: porchetta
  footman:
    source: The footman’s magnificent calves.
    text: I magnifici polpacci del valletto.
    keyword: polpacci
  costume:
    source: Dying in a stupid costume.
    text: Morire vestiti da Arlecchino.
    keyword: Arlecchino
  moths:
    source: Ten thousand moths.
    text: Diecimila tarme.
    keyword: tarme
  snail:
    source: A snail, gaining.
    text: Una lumaca che guadagna terreno.
    keyword: lumaca
  flannel:
    source: Flannel pyjamas, ripped off in ecstasy.
    text: Un pigiama di flanella strappato nell’estasi.
    keyword: pigiama
  crotch:
    source: Squeezing past, crotch first.
    text: Passare tra le poltrone con la patta ad altezza viso.
    keyword: patta
  gap:
    source: The gap in the dressing gown.
    text: Lo spiraglio nella vestaglia.
    keyword: vestaglia
  spoons:
    source: Counting the spoons while the guests are still there.
    text: Contare i cucchiaini davanti agli ospiti.
    keyword: cucchiaini
  despair:
    source: Despair, with a slice of lemon.
    text: La disperazione, con una scorzetta di limone.
    keyword: disperazione
  invoice:
    source: An invoice for one’s upbringing.
    text: La fattura dei genitori per i primi diciott’anni.
    keyword: fattura
  rhododendrons:
    source: Squatting in the rhododendrons.
    text: Accovacciarsi tra le ortensie.
    keyword: ortensie
  nurse:
    source: The nurse with the cold hands.
    text: L’infermiera dalle mani gelate.
    keyword: infermiera
  belch:
    source: A belch that blows out the candles.
    text: Un rutto che spegne le candele.
    keyword: rutto
  witchcraft:
    source: Witchcraft, probably.
    text: Il malocchio, probabilmente.
    keyword: malocchio
  in-laws:
    source: The in-laws, indefinitely.
    text: I suoceri, a tempo indeterminato.
    keyword: suoceri
  shovel:
    source: A shovel and no questions.
    text: Una pala e niente domande.
    keyword: pala
  catapult:
    source: A catapult for surplus relatives.
    text: Una catapulta per i parenti in esubero.
    keyword: catapulta
  whisking:
    source: Vigorous whisking.
    text: Un vigoroso lavoro di polso.
    keyword: polso
  hippopotamus:
    source: A hippopotamus, bought while drunk.
    text: Un ippopotamo comprato da ubriachi.
    keyword: ippopotamo
  poisoner:
    source: A poisoner with excellent references.
    text: Un’avvelenatrice con ottime referenze.
    keyword: avvelenatrice
  american:
    source: An American, explaining.
    text: Un americano che spiega la carbonara.
    keyword: carbonara
  sandwich:
    source: A sandwich of historical interest.
    text: Un tramezzino vincolato dalle Belle Arti.
    keyword: tramezzino
  statue:
    source: A statue of oneself, generously proportioned.
    text: La propria statua, con qualche generoso ritocco.
    keyword: statua
  pause:
    source: The pause before “Of course I love you”.
    text: La pausa prima di «Ma certo che ti amo».
    keyword: pausa
  brandy:
    source: Brandy, applied externally.
    text: Il limoncello per uso esterno.
    keyword: limoncello
  ventriloquist:
    source: A ventriloquist at the autopsy.
    text: Un ventriloquo all’autopsia.
    keyword: ventriloquo
  plaits:
    source: Nose hair, in plaits.
    text: I peli del naso, a treccine.
    keyword: treccine
  chandelier:
    source: The chandelier, briefly supporting two adults.
    text: Un lampadario che per un attimo ha retto due adulti.
    keyword: lampadario
  nightgown:
    source: A nightgown with a hatch.
    text: Una camicia da notte con lo sportello.
    keyword: sportello
  pond:
    source: Waltzing into the pond.
    text: Un valzer finito nello stagno.
    keyword: valzer
  slipper:
    source: A heat-seeking slipper.
    text: La ciabatta teleguidata di mamma.
    keyword: ciabatta
  archbishop:
    source: Mooning the Archbishop.
    text: Mostrare le terga all’arcivescovo.
    keyword: arcivescovo
  itch:
    source: An itch that cannot be addressed in church.
    text: Un prurito che in chiesa non si può affrontare.
    keyword: prurito
  wax:
    source: Hot wax and a misunderstanding.
    text: La cera bollente e un malinteso.
    keyword: cera
  dowry:
    source: A dowry of one pig.
    text: Una dote consistente in un maiale.
    keyword: dote
  aroused:
    source: Being slightly too aroused.
    text: Un entusiasmo che si nota attraverso i pantaloni.
    keyword: entusiasmo
  maid:
    source: Borrowing money from the maid.
    text: Farsi prestare i soldi dalla cameriera.
    keyword: prestare
  governess:
    source: The last thing the governess saw.
    text: L’ultima cosa che vide l’istitutrice.
    keyword: istitutrice
  dumplings:
    source: Dumplings, like fists.
    text: Dei canederli grossi come pugni.
    keyword: canederli
  divorce:
    source: A really satisfying divorce.
    text: Un divorzio di grande soddisfazione.
    keyword: divorzio
  melon:
    source: Ten minutes alone with a melon.
    text: Dieci minuti da soli con un melone.
    keyword: melone
  stranger:
    source: Warming one’s hands on a stranger.
    text: Scaldarsi le mani su uno sconosciuto.
    keyword: sconosciuto
  mutiny:
    source: A mutiny on a rowing boat.
    text: Un ammutinamento in pedalò.
    keyword: pedalò
  penguin:
    source: A penguin, hired as a waiter.
    text: Un pinguino assunto come cameriere.
    keyword: pinguino
  crab:
    source: A crab with a firm grip on the family jewels.
    text: Un granchio aggrappato ai gioielli di famiglia.
    keyword: granchio
  scarecrow:
    source: A scarecrow one has feelings for.
    text: Una cotta per uno spaventapasseri.
    keyword: spaventapasseri
  frogs:
    source: Frogs, by the hundredweight.
    text: Un quintale di rane.
    keyword: rane
  murder:
    source: Murder, within reason.
    text: L’omicidio, nei limiti del buon gusto.
    keyword: omicidio
  queue:
    source: A queue of lovers for the wardrobe.
    text: Tre amanti nell’armadio, col numerino.
    keyword: numerino
  intervals:
    source: A short speech, with two intervals.
    text: Due parole di saluto, in tre atti.
    keyword: atti
  leg:
    source: A leg, unclaimed.
    text: Una gamba che nessuno reclama.
    keyword: gamba
  syphilis:
    source: Syphilis, from a very good family.
    text: Una sifilide di ottima famiglia.
    keyword: sifilide
  hedge:
    source: Being found in a hedge.
    text: Farsi ritrovare in una siepe.
    keyword: siepe
  tandem:
    source: Sharing a tandem with one’s enemy.
    text: Un giro in tandem con il peggior nemico.
    keyword: tandem
  hangover:
    source: The hangover of a lifetime.
    text: La madre di tutte le sbornie.
    keyword: sbornie
  shepherdess:
    source: Dressing as a shepherdess.
    text: Vestirsi da pastorella.
    keyword: pastorella
  inbreeding:
    source: Two hundred years of inbreeding.
    text: Due secoli di nozze tra consanguinei.
    keyword: consanguinei
  sideburns:
    source: A mouthful of someone else’s sideburns.
    text: Una boccata di basette altrui.
    keyword: basette
  striptease:
    source: An exceptionally slow striptease.
    text: Uno spogliarello con i tempi della giustizia civile.
    keyword: spogliarello
  vet:
    source: The vet, since he was here anyway.
    text: Il veterinario, già che c’era.
    keyword: veterinario
  duck:
    source: Punching a duck.
    text: Prendere a pugni un’anatra.
    keyword: anatra
  nostrils:
    source: Nostrils one could park a carriage in.
    text: Due narici con passo carrabile.
    keyword: narici
  club-rule:
    source: The club does not admit women, for fear they would put a stop to ___.
    text: 'Il circolo non ammette le signore: non capirebbero quanto i soci amino ___.'
  died-as-lived:
    source: 'He died as he lived: apologising for ___.'
    text: È morto come è vissuto, chiedendo scusa per ___.
  not-what-it-looks:
    source: Darling, I can explain. I was only showing her ___.
    text: Cara, non è come pensi! La signorina è qui solo per ___.
  butler-resigns:
    source: Why has the butler resigned?
    text: Perché il maggiordomo ha dato le dimissioni?
  eldest-son:
    source: To my eldest son I leave the house. To my youngest, who knows what he did, I leave ___.
    text: Al primogenito lascio la villa. Il minore, che sa quello che ha fatto, non merita altro che ___.
  doctor-prescribes:
    source: The doctor has prescribed sea air, bed rest and ___.
    text: 'Ordini del dottore: aria di mare, riposo assoluto e, dopo i pasti, ___.'
  wedding-night:
    source: Nothing my mother told me about the wedding night prepared me for ___.
    text: Mamma, perché non mi hai detto che la prima notte di nozze comportava ___?
  lonely-hearts:
    source: Gentleman, 58, own teeth, seeks lady who is not put off by ___.
    text: Distinto 58enne, denti propri, cerca signora che non disdegni ___. No perditempo.
  coroner:
    source: The coroner blamed ___, then asked for a moment to stop laughing.
    text: Il medico legale non sapeva che si potesse morire per ___. Sta ancora ridendo.
  empire-built:
    source: What really built the Empire?
    text: Che cosa ha fatto cadere davvero l’Impero romano?
  ladies-withdrawn:
    source: Now that the ladies have withdrawn, gentlemen, who’s for ___?
    text: Ora che le signore si sono ritirate, chi gradisce ___?
  never-cried:
    source: I saw my father cry only once, and it was over ___.
    text: Ho visto piangere mio padre una volta sola, e fu per ___.
  marriage-secret:
    source: The secret of our long marriage? Patience, respect and ___.
    text: Il segreto di cinquant’anni di matrimonio? Pazienza, rispetto e soprattutto ___.
  merciful-court:
    source: The court is merciful. You may choose between ten years in prison and ___.
    text: La corte è clemente. L’imputato scelga tra dieci anni di galera e ___.
  memoirs:
    source: My memoirs run to three volumes, two of them about ___.
    text: Nelle mie memorie bastano due righe per mia moglie, ma servono tre volumi per ___.
  locked-room:
    source: You may go anywhere in the castle, my dear, except the room I keep for ___.
    text: Puoi entrare in ogni stanza del castello, mia cara, tranne quella che uso per ___.
  lifeboat-room:
    source: I am sorry, madam, there is no room in the lifeboat. We need the space for ___.
    text: Spiacente, signora, la scialuppa è al completo. Il suo posto ci serve per ___.
  fortune-source:
    source: We don’t like to talk about it, but the family made its money from ___.
    text: Non ci piace parlarne, ma siamo ricchi perché il bisnonno si faceva pagare per ___.
  anyone-object:
    source: Stop the wedding! The bride deserves to know about ___!
    text: Fermate le nozze! La sposa deve sapere che lui, il giovedì, per «calcetto» intende ___!
  gentleman-caller:
    source: There is a man at the door, sir. He says it’s about ___.
    text: C’è un tale alla porta, signor conte. Dice che è qui per ___.
  queen-unamused:
    source: What finally amused the Queen?
    text: Che cos’ha da sorridere la Gioconda?
  expedition-diary:
    source: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
    text: Diario della spedizione, giorno 94. Finiti anche i cani. Ormai resistiamo solo per ___.
  state-of-knees:
    source: Elementary, Doctor. Those marks on his knees can only be explained by ___.
    text: Elementare, dottore. Quei segni sulle ginocchia possono significare soltanto ___.
  daughters-hand:
    source: You wish to marry my daughter? And what can you offer her, apart from ___?
    text: Dunque lei vuole sposare mia figlia. E che cos’ha da offrirle, a parte ___?
  hotel-review:
    source: Charming hotel, splendid views. One star deducted for ___.
    text: Albergo delizioso, vista splendida. Tolgo una stella perché «mezza pensione» non può voler dire ___.
  confession:
    source: Forgive me, Father, for I have enjoyed ___.
    text: 'Mi perdoni, padre: domenica alla santa messa ho preferito ___.'
  olympic-gold:
    source: We came last in everything else, but we did win gold for ___.
    text: Alle Olimpiadi siamo arrivati ultimi in tutto, ma nessuno ci toglie l’oro per ___.
  minister-resigns:
    source: The Minister has resigned in order to devote more time to ___.
    text: Il ministro si è dimesso per dedicarsi al suo unico vero amore, ___.
  no-guns:
    source: We have no bullets left, men. We shall have to rely on ___.
    text: Uomini, le munizioni sono finite. Non abbiamo altra speranza che ___.
  annulment:
    source: On what grounds was the marriage annulled?
    text: Con quale motivazione la Sacra Rota ha annullato il matrimonio?
  coat-of-arms:
    source: Our coat of arms shows two lions recoiling from ___.
    text: Sul nostro stemma ci sono due leoni inorriditi e il motto «Piuttosto la morte che ___».
  insurers:
    source: We regret, sir, that your policy covers fire, flood and locusts, but not ___.
    text: Spiacenti, la polizza copre incendio, alluvione e cavallette. Tutto, insomma, tranne ___.
  fortune-teller:
    source: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
    text: Vedo un bel forestiero, un lungo viaggio e poi… oh, santo cielo… ___.
  money-happiness:
    source: Money cannot buy happiness, but it does pay for ___.
    text: I soldi non fanno la felicità, ma tornano utili per ___.
  family-christmas:
    source: It isn’t really Christmas until someone brings up ___.
    text: Non è Natale senza il panettone, i parenti e, verso le cinque, ___.
  manor-for-sale:
    source: 'For sale: manor house, forty rooms. Very cheap, on account of ___.'
    text: Vendesi villa, quaranta stanze. Un vero affare, per chi sopporta ___.
  nothing-to-declare:
    source: “Anything to declare, sir?” “Only ___.”
    text: «Niente da dichiarare?» «Soltanto ___, ma per uso personale.»
  heaven:
    source: I have seen Heaven, and frankly it is mostly ___.
    text: Ho visto il Paradiso, e francamente mi aspettavo tutto tranne ___.
  after-dark:
    source: What is twopence extra at Madame Fifi’s?
    text: Per che cosa si pagano due lire di supplemento da Madame Fifì?
  gravestone:
    source: Here lies Sir Edmund, who thought he could handle ___.
    text: Qui giace il cavalier Edmondo. Amò la patria, la famiglia e, una volta di troppo, ___.
  late-husband:
    source: Your late husband is with us, madam. He says the only thing he misses is ___.
    text: Signora, il suo defunto marito è tra noi. Dice che rimpiange soltanto ___.
  bedtime-story:
    source: And they all lived happily ever after, until the princess found out about ___.
    text: E vissero felici e contenti, finché la principessa non scoprì che lui adorava ___.
  bank-manager:
    source: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
    text: 'Mi faccia capire: lei chiede un mutuo trentennale per ___?'
  royal-visit:
    source: The King will be here in five minutes! For God’s sake, do something about ___!
    text: Il re sarà qui tra cinque minuti e non abbiamo niente in programma, salvo ___!
  in-the-mood:
    source: Not tonight, Henry. I am still recovering from ___.
    text: 'Stasera no, Ernesto. Lo so come va a finire: prima un bacetto, poi ___.'
  telegram:
    source: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
    text: ARRIVATO BENE STOP RACCONTA TUTTO A MAMMA TRANNE ___ STOP
  dear-sir:
    source: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
    text: Egregio direttore, vi leggo da cinquant’anni e ho sopportato di tutto. Ma ___, questo no.
  village-fete:
    source: After last year, the village fête will have a separate tent for ___.
    text: Visti i fatti dell’anno scorso, la sagra avrà un tendone a parte per ___.
  stiff-upper-lip:
    source: What do the English have instead of therapy?
    text: Che cosa usavano i nostri nonni al posto dello psicologo?
  ghost-unfinished:
    source: Every night the Grey Lady walks these halls, complaining about ___.
    text: 'Ogni notte la Dama Bianca vaga per queste sale, gemendo: «Ahimè, ___!»'
  royal-society:
    source: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
    text: Illustri accademici, altro che carbone! Nulla produce energia quanto ___.
  major-expelled:
    source: What finally got the Major thrown out of the club?
    text: Che cosa è costato al maggiore la tessera del circolo?
  jilted:
    source: I would marry you tomorrow, Cecil, if it were not for ___.
    text: Non sei tu, Amilcare, sono io. Ho capito che preferisco ___.
  surrender-terms:
    source: The enemy held out for nine months. Then we threatened them with ___.
    text: Il nemico resistette nove mesi. Poteva sopportare tutto, tranne ___.
  honeymoon-short:
    source: Why are they back from the honeymoon already?
    text: Come mai sono già tornati dal viaggio di nozze?
  best-man:
    source: I have known the groom for twenty years, and I have been asked not to mention ___.
    text: Conosco lo sposo da vent’anni, e ho giurato di non dire a nessuno quanto adora ___.
  family-curse:
    source: Every old family has its curse. Ours is ___.
    text: Ogni casata ha la sua maledizione. Noi, da sette generazioni, adoriamo ___.
  bring-a-mop:
    source: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
    text: Il socio che ha usato il biliardo per ___ è atteso in segreteria. Con lo straccio.
  this-medal:
    source: And this medal, my dear, I was given for ___.
    text: E questa medaglia, mia cara, me l’hanno data per ___.
  last-request:
    source: The condemned man declined a cigarette. His last wish involved ___.
    text: Il condannato rifiutò la sigaretta. Disse che preferiva ___.
  upper-classes:
    source: What separates us from the animals?
    text: Che cosa ci distingue dalle bestie?
  economies:
    source: Times are hard. We have sold the silver and sacked the cook, but I will not give up ___.
    text: Sono tempi duri. Vada per l’argenteria, vada per la cuoca, ma io non so vivere senza ___.
  captain-speaking:
    source: This is your captain. There is no cause for alarm, but has any passenger experience of ___?
    text: Qui è il comandante. Niente panico, ma qualcuno a bordo ha il brevetto per ___?
  tomb-opened:
    source: These hieroglyphs are quite clear. The Pharaoh was obsessed with ___.
    text: I geroglifici parlano chiaro. Il faraone volle la piramide solo per ___.
  lowered-fan:
    source: She lowered her fan and whispered, “My husband refuses even to discuss ___.”
    text: 'Abbassò il ventaglio e sussurrò: «Mio marito detesta ___. Io no».'
  midlife:
    source: Some men turn fifty and buy a yacht. Father has turned to ___.
    text: A cinquant’anni c’è chi si compra la barca. Papà ha preferito ___.
  charity-appeal:
    source: Just one shilling a month can save a distressed aristocrat from ___.
    text: Dona una lira al mese, e un nobile decaduto potrà finalmente evitare ___.
  eleventh:
    source: There was an eleventh commandment, but Moses was rather fond of ___.
    text: C’era un undicesimo comandamento, ma Mosè amava troppo ___.
  new-sport:
    source: What is all the rage among the better families this season?
    text: Che cosa fa furore quest’anno nelle migliori famiglie?
  guests-leave:
    source: How does one get the last guests to leave?
    text: Qual è il modo più elegante per mandare a casa gli ultimi ospiti?
  great-age:
    source: Lady Agatha, 104, puts her great age down to ___.
    text: Nonna Adelina, 104 anni, ha sepolto tre medici che le sconsigliavano ___.
  reference:
    source: Mary was with us for six years. She is clean, punctual and no stranger to ___.
    text: Maria è stata sei anni a servizio da noi. È pulita, puntuale e non chiede extra per ___.
  birthday-surprise:
    source: Keep your eyes shut, darling! You remember how you’ve always been curious about ___?
    text: Non aprire gli occhi, tesoro! Ti ricordi quella volta che volevi tanto ___?
  drunk-purchase:
    source: What seemed a marvellous idea after the third bottle?
    text: Che cosa sembrava un’ottima idea dopo la terza bottiglia?
  spy-talk:
    source: So, you refuse to talk. Igor! Introduce our guest to ___.
    text: E così il nostro ospite non vuole parlare. Igor! Porta l’occorrente per ___.
  how-dare-you:
    source: I am appalled, sir, by ___[1]! Appalled! And what do you charge for ___[1]?
    text: Si vergogni! Noi persone perbene detestiamo ___[1]! E quanto chiede, di preciso, per ___[1]?
  family-ruin:
    source: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. But I have a system.
    text: Mio nonno si è rovinato per ___[1]. Mio padre si è rovinato per ___[1]. Ma io ho un sistema.
  came-for:
    source: I married him for ___. I poisoned him because of ___.
    text: L’ho sposato per ___. L’ho avvelenato per ___.
  evening-programme:
    source: The evening began with ___ and ended, as the police report notes, with ___.
    text: 'Dal verbale dei carabinieri: «Ore 21, ___. Ore 23, nostro malgrado, ___».'
  old-remedy:
    source: Nanny always said there is no better cure for ___ than ___.
    text: Come diceva sempre la nonna, meglio ___ oggi che ___ domani.
  cause-of-war:
    source: Historians agree that the war began over ___ and was ended by ___.
    text: Gli storici concordano. La guerra scoppiò perché noi volevamo ___ e loro ___.
  in-the-dark:
    source: In the dark, Inspector, anyone might mistake ___ for ___.
    text: Al buio, commissario, chiunque farebbe confusione tra ___ e ___.
  last-straw:
    source: I can put up with ___, Margaret. What I cannot forgive is ___.
    text: Passi per ___, Ortensia. Ma ___, e davanti al notaio!
  slippery-slope:
    source: If we allow ___, the next thing you know the servants will want time off for ___.
    text: 'Si comincia sempre così, signora mia: prima ___, poi la droga e alla fine ___.'
  doctors-ban:
    source: The doctor has made me give up ___, so now I live for ___.
    text: Da quando il medico mi sconsiglia ___, vivo solo per ___.
  gift-exchange:
    source: For our anniversary I surprised her with ___. She retaliated with ___.
    text: Per l’anniversario lei sognava ___. Io avevo capito ___.
  obituary:
    source: We wish to correct yesterday’s obituary. Sir Hugh was famous not for ___ but for ___.
    text: Rettifichiamo il necrologio di ieri. Il compianto non amava ___, bensì ___.
  case-solved:
    source: I have solved it, Inspector. The motive was ___, the weapon was ___, and the alibi was ___.
    text: Caso risolto, commissario. La vittima amava ___, la moglie preferiva ___ e il maggiordomo era lì solo per ___.
  three-ages:
    source: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
    text: A vent’anni volevo ___. A quaranta preferivo ___. A ottanta vivo solo per ___.
  the-plan:
    source: The plan is simple. I distract the guards with ___, you threaten the manager with ___, and we blame it all on ___.
    text: Il piano è semplice. Le guardie adorano ___, il direttore detesta ___ e noi, se ci prendono, eravamo lì per ___.
strings:
  motto:
    source: A game for people who should know better
    text: Un gioco per gente perbene, fino a prova contraria
  blurb:
    source: One member asks a delicate question. The rest give answers that would get them thrown out of any decent club. The worst of you wins.
    text: Un socio pone una domanda delicata. Gli altri danno risposte da farsi cacciare da qualunque circolo. Vince il peggiore.
  colophon:
    source: An unofficial edition, with original text and art. The Committee accepts no responsibility for anything said after the port.
    text: Edizione non ufficiale, con testi e illustrazioni originali. La Direzione non risponde di quanto detto dopo l’ammazzacaffè.
  adults:
    source: For adults
    text: Per adulti
  selection-starter:
    source: A First Evening
    text: La prima serata
  selection-family:
    source: Family Edition
    text: Edizione per famiglie
