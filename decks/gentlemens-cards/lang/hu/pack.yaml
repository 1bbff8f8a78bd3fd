# Model-written, with no native review.
format: 1
language: hu
deck: gentlemens-cards
source-title: Gentlemen’s Cards
title: Úriemberek kártyái
cards:
  chair:
    source: A suspiciously warm chair.
    text: Egy gyanúsan meleg szék.
    keyword: szék
  gout:
    source: Gout.
    text: A köszvény.
    keyword: köszvény
  mother:
    source: Mother.
    text: A mama.
    keyword: mama
  buttocks:
    source: Both buttocks.
    text: Mindkét farpofa.
    keyword: farpofa
  masseur:
    source: Biting the masseur.
    text: A masszőr megharapása.
    keyword: masszőr
  widow:
    source: The wrong widow.
    text: Egy tévedésből megvigasztalt özvegy.
    keyword: özvegy
  gravy:
    source: Gravy, by the pint.
    text: Egy korsó pörköltszaft.
    keyword: pörköltszaft
  banana:
    source: Eye contact during a banana.
    text: A banánevés közbeni szemkontaktus.
    keyword: banán
  spite:
    source: Dying, out of spite.
    text: A dacból elkövetett elhalálozás.
    keyword: dac
  handshake:
    source: A firm handshake in lieu of a childhood.
    text: A gyerekkort pótló férfias kézfogás.
    keyword: kézfogás
  nuns:
    source: Eleven furious nuns.
    text: Tizenegy felbőszült apáca.
    keyword: apáca
  feeling:
    source: Having a feeling.
    text: Egy hirtelen támadt érzelem.
    keyword: érzelem
  sock:
    source: A sock full of warm rice pudding.
    text: Egy langyos tejberizzsel töltött zokni.
    keyword: zokni
  bishop:
    source: The bishop’s safe word.
    text: A püspök úr bolyhos bilincse.
    keyword: püspök
  hearse:
    source: Waving at someone who was waving at the hearse.
    text: A halottaskocsi leintése.
    keyword: halottaskocsi
  belt:
    source: Undoing one’s belt at the table.
    text: A leves után kicsatolt nadrágszíj.
    keyword: nadrágszíj
  chin:
    source: An heir with no chin.
    text: Egy áll nélküli trónörökös.
    keyword: trónörökös
  trousers:
    source: Trousers, at last.
    text: A várva várt nadrág.
    keyword: nadrág
  drainage:
    source: Marrying for the drainage.
    text: Az angolvécéért kötött érdekházasság.
    keyword: angolvécé
  treason:
    source: Light treason.
    text: Egy csipetnyi hazaárulás.
    keyword: hazaárulás
  fart:
    source: A fart of real authority.
    text: Egy tekintélyt parancsoló fing.
    keyword: fing
  family:
    source: Father’s other family.
    text: Apa másik családja.
    keyword: család
  door:
    source: Being outwitted by a door.
    text: Egy nálunk okosabb ajtó.
    keyword: ajtó
  washing:
    source: Not washing.
    text: A mosdás elvi elutasítása.
    keyword: mosdás
  grown:
    source: Spoon-feeding a grown man.
    text: Egy meglett férfi megbüfiztetése.
    keyword: férfi
  thigh:
    source: One enormous thigh.
    text: Egyetlen hatalmas comb.
    keyword: comb
  trifle:
    source: Sobbing into a trifle.
    text: A telezokogott somlói galuska.
    keyword: galuska
  horse:
    source: A horse that knows too much.
    text: Egy túl sokat tudó ló.
    keyword: ló
  bagpipes:
    source: Unsolicited bagpipes.
    text: A kéretlen dudaszó.
    keyword: duda
  cousins:
    source: Cousins.
    text: Egy túl közeli unokatestvér.
    keyword: unokatestvér
  alley:
    source: Thanking the barber and crying in the alley.
    text: A borbélynak könnyek közt megköszönt frizura.
    keyword: borbély
  arsenic:
    source: Just a splash of arsenic.
    text: Egy leheletnyi arzén.
    keyword: arzén
  nipple:
    source: The nipple of a retired judge.
    text: Egy nyugalmazott táblabíró mellbimbója.
    keyword: mellbimbó
  servants:
    source: Getting the servants to do it.
    text: A cselédre bízott házastársi kötelesség.
    keyword: cseléd
  ham:
    source: Pocket ham.
    text: A zsebsonka.
    keyword: zsebsonka
  scar:
    source: Showing everyone the scar.
    text: A műtéti heg körbemutogatása.
    keyword: heg
  funnel:
    source: Three men and a funnel.
    text: Három férfi meg egy tölcsér.
    keyword: tölcsér
  executioner:
    source: Making small talk with the executioner.
    text: A hóhérral folytatott könnyed csevej.
    keyword: hóhér
  orgy:
    source: An orgy with a seating plan.
    text: Egy ültetőkártyás orgia.
    keyword: orgia
  dog:
    source: Whatever the dog has in its mouth.
    text: A kutya szájából kilógó valami.
    keyword: kutya
  belgium:
    source: Belgium.
    text: Belgium.
    keyword: Belgium
  soup:
    source: A moustache that smells of another man’s soup.
    text: Egy idegen levestől illatozó bajusz.
    keyword: bajusz
  favourite:
    source: Not being the favourite.
    text: Anyánk második legkedvesebb gyermeke.
    keyword: gyermek
  lunch:
    source: Faking one’s death to get out of lunch.
    text: A vasárnapi ebéd megúszására megrendezett halál.
    keyword: ebéd
  rescued:
    source: Being rescued by someone one dislikes.
    text: Egy rendkívül ellenszenves életmentő.
    keyword: életmentő
  colonel:
    source: A full-frontal colonel.
    text: Egy anyaszült meztelen ezredes.
    keyword: ezredes
  teeth:
    source: Somebody else’s teeth.
    text: Valaki más fogsora.
    keyword: fogsor
  lighthouse:
    source: Two lighthouse keepers and one blanket.
    text: Két bakter meg egy pokróc.
    keyword: bakter
  poor:
    source: The poor, from a distance.
    text: A kellő távolságból szemlélt nyomor.
    keyword: nyomor
  head:
    source: A second, smaller head.
    text: Egy második, kisebb fej.
    keyword: fej
  sweats:
    source: Meat sweats.
    text: A harmadik tányér pacal.
    keyword: pacal
  rat:
    source: Eating over the sink like a rat.
    text: A fazékból, állva, sötétben evett töltött káposzta.
    keyword: fazék
  mummy:
    source: Calling the judge “Mummy”.
    text: A bíró úr véletlen leanyucizása.
    keyword: bíró
  leeches:
    source: Leeches, and plenty of them.
    text: Egy púpozott adag pióca.
    keyword: pióca
  applause:
    source: Premature applause.
    text: A korai taps.
    keyword: taps
  flush:
    source: The flush that only makes the water rise.
    text: Az öblítés után csak egyre emelkedő vízszint.
    keyword: öblítés
  baby:
    source: An ugly baby, passed round for comment.
    text: Egy véleményezésre körbeadott csúnya csecsemő.
    keyword: csecsemő
  passion:
    source: Nine seconds of passion.
    text: Kilenc másodpercnyi szenvedély.
    keyword: szenvedély
  baron:
    source: Shaving the Baron.
    text: A báró tavaszi nyírása.
    keyword: báró
  toddler:
    source: Owing money to a toddler.
    text: Egy óvodásnál felhalmozott kártyaadósság.
    keyword: óvodás
  knuckledusters:
    source: Grandmother’s knuckledusters.
    text: A nagymama ólmosbotja.
    keyword: ólmosbot
  cheese:
    source: Cheese that has started to move.
    text: Egy lassan útnak induló sajt.
    keyword: sajt
  dignity:
    source: Falling downstairs with dignity.
    text: A méltósággal viselt hasra esés.
    keyword: méltóság
  lawn:
    source: Staying together for the sake of the lawn.
    text: A gyep kedvéért egyben tartott házasság.
    keyword: gyep
  duel:
    source: A duel between two very poor shots.
    text: Két rövidlátó harmadnapja tartó párbaja.
    keyword: párbaj
  money:
    source: The smell of money.
    text: A pénz szaga.
    keyword: pénz
  rummage:
    source: A quick rummage.
    text: Egy gyors kis kotorászás.
    keyword: kotorászás
  gardener:
    source: Taking the gardener by surprise.
    text: A kertész lerohanása.
    keyword: kertész
  apology:
    source: An apology that makes it much worse.
    text: Egy mindent tovább rontó bocsánatkérés.
    keyword: bocsánatkérés
  thrusting:
    source: Thrusting.
    text: Az ütemes csípőmozgás.
    keyword: csípő
  dodo:
    source: The last dodo, in a white wine sauce.
    text: A világ utolsó dodójából főzött paprikás.
    keyword: dodó
  direction:
    source: Saying goodbye, then walking in the same direction.
    text: A búcsú után kiderülő közös útirány.
    keyword: búcsú
  ghost:
    source: A ghost who only haunts the lavatory.
    text: Egy kizárólag a budiban kísértő szellem.
    keyword: budi
  stupidity:
    source: Inherited stupidity.
    text: Az apáról fiúra szálló ostobaság.
    keyword: ostobaság
  swan:
    source: A swan with nothing left to lose.
    text: Egy mindenre elszánt hattyú.
    keyword: hattyú
  bowl:
    source: Drinking the finger bowl and asking for the recipe.
    text: A kézmosó víz receptjének elkérése.
    keyword: recept
  lodger:
    source: The lodger.
    text: Az albérlő.
    keyword: albérlő
  bedrooms:
    source: Separate bedrooms.
    text: A külön hálószoba.
    keyword: hálószoba
  rash:
    source: The rash that is going round the Cabinet.
    text: A kormányban körbejáró kiütés.
    keyword: kiütés
  cough:
    source: A wet cough from inside the wardrobe.
    text: A szekrényből hallatszó hurutos köhögés.
    keyword: szekrény
  poetry:
    source: Poetry, at gunpoint.
    text: Egy fegyverrel kikényszerített szavalóest.
    keyword: szavalóest
  glove:
    source: Slowly removing one glove.
    text: Egy nagyon lassan lehúzott kesztyű.
    keyword: kesztyű
  twin:
    source: The twin we don’t discuss.
    text: Az agyonhallgatott ikertestvér.
    keyword: ikertestvér
  gin:
    source: Breakfast gin.
    text: A fogmosást kiváltó reggeli pálinka.
    keyword: pálinka
  cricket:
    source: Pretending to understand cricket.
    text: Az ulti szabályainak színlelt ismerete.
    keyword: ulti
  uncle:
    source: An unexploded uncle.
    text: Egy fel nem robbant nagybácsi.
    keyword: nagybácsi
  bunting:
    source: Six miles of bunting and no explanation.
    text: Tíz kilométer indokolatlan papírfüzér.
    keyword: papírfüzér
  corset:
    source: Loosening the corset and injuring a bystander.
    text: Egy három sebesültet követelő fűzőlazítás.
    keyword: fűző
  threesome:
    source: A threesome that is mostly waiting.
    text: Egy jórészt várakozással töltött édes hármas.
    keyword: hármas
  sausage:
    source: A sausage of unknown parentage.
    text: Egy ismeretlen apától származó kolbász.
    keyword: kolbász
  conspiracy:
    source: Being left out of the conspiracy.
    text: Egy nélkülünk is remekül haladó összeesküvés.
    keyword: összeesküvés
  grief:
    source: Tax-deductible grief.
    text: Az adóból leírható gyász.
    keyword: gyász
  archduke:
    source: The Archduke’s little problem.
    text: A főherceg aprócska problémája.
    keyword: főherceg
  stomach:
    source: Holding in one’s stomach since 1887.
    text: A kiegyezés óta behúzott has.
    keyword: has
  captain:
    source: Calling everyone “Captain” to avoid learning names.
    text: A névmemóriát pótló „drága barátom” megszólítás.
    keyword: névmemória
  taxidermy:
    source: Beginner’s taxidermy.
    text: Egy kezdő által kitömött róka.
    keyword: róka
  relaxation:
    source: Sudden, catastrophic relaxation.
    text: A hirtelen, végzetes ellazulás.
    keyword: ellazulás
  child:
    source: Lying to a child, for sport.
    text: A sportból űzött gyerekátverés.
    keyword: átverés
  eel:
    source: An eel where no eel should be.
    text: Egy nagyon rossz helyre tévedt angolna.
    keyword: angolna
  midwife:
    source: Tipping the midwife to put it back.
    text: A bábának a visszarakásért adott hálapénz.
    keyword: hálapénz
  grave:
    source: Amateur grave-robbing.
    text: A műkedvelő sírrablás.
    keyword: sírrablás
  orphan:
    source: Using an orphan to test the ice.
    text: A Balaton jegére próbaképp előreküldött árva.
    keyword: árva
  slap:
    source: A slap long overdue.
    text: Egy régóta érő pofon.
    keyword: pofon
  oozing:
    source: Oozing.
    text: A váladékozás.
    keyword: váladékozás
  nude:
    source: Sending a nude, in oils.
    text: Egy kéretlenül postázott, olajba festett önakt.
    keyword: önakt
  wig:
    source: A wig making its own way home.
    text: Egy magától is hazataláló paróka.
    keyword: paróka
  exorcism:
    source: Clapping on the wrong beat at an exorcism.
    text: Egy lakodalmas hangulatú ördögűzés.
    keyword: ördögűzés
  tongue:
    source: Too much tongue.
    text: A kelleténél több nyelv.
    keyword: nyelv
  insurance:
    source: Insurance money.
    text: A biztosítási összeg.
    keyword: biztosítás
  god:
    source: A strongly worded letter to God.
    text: Egy Istennek címzett, erélyes hangú panaszlevél.
    keyword: Isten
  kneeling:
    source: The noise one now makes when kneeling.
    text: Az újabban minden letérdelést kísérő nyekkenés.
    keyword: nyekkenés
  custard:
    source: Custard, under pressure.
    text: A nagynyomású madártej.
    keyword: madártej
  thingy:
    source: Introducing one’s wife as “Thingy”.
    text: A „Hogyishívják” néven bemutatott feleség.
    keyword: feleség
  butler:
    source: A butler who has seen it all and drawn diagrams.
    text: A mindent látott komornyik ábragyűjteménye.
    keyword: komornyik
  bucket:
    source: Whatever was in that bucket.
    text: A vödör egykori tartalma.
    keyword: vödör
  fainting:
    source: Recreational fainting.
    text: A kedvtelésből űzött ájuldozás.
    keyword: ájuldozás
  ankle:
    source: An ankle, in broad daylight.
    text: Egy fényes nappal kivillanó boka.
    keyword: boka
  pigeon:
    source: A pigeon of independent means.
    text: Egy anyagilag független galamb.
    keyword: galamb
  ambassador:
    source: Licking the Ambassador.
    text: A nagykövet megnyalása.
    keyword: nagykövet
  loose:
    source: Grandfather, loose again.
    text: A már megint elszabadult nagypapa.
    keyword: nagypapa
  war:
    source: A small war, somewhere warm.
    text: Egy kellemes éghajlatú kis háború.
    keyword: háború
  umbrella:
    source: Going back for one’s umbrella after storming out.
    text: A drámai kivonuláskor bent felejtett esernyő.
    keyword: esernyő
  marmalade:
    source: Emergency marmalade.
    text: A vészhelyzeti baracklekvár.
    keyword: baracklekvár
  dowager:
    source: The dowager’s tattoo.
    text: Az özvegy grófné tetoválása.
    keyword: tetoválás
  spaniel:
    source: Blaming the spaniel.
    text: A vizslára fogott szellentés.
    keyword: vizsla
  piano:
    source: A piano, arriving from above.
    text: Egy felülről érkező zongora.
    keyword: zongora
  opinion:
    source: A woman’s opinion.
    text: Egy nő véleménye.
    keyword: vélemény
  bed:
    source: Shouting one’s own name in bed.
    text: Az ágyban a saját nevét sikoltó férj.
    keyword: ágy
  indigestion:
    source: Love, or possibly indigestion.
    text: A szerelemnek hitt gyomorrontás.
    keyword: gyomorrontás
  buried:
    source: Being buried alive and not wanting to make a fuss.
    text: Az udvariasságból szóvá nem tett élve eltemetés.
    keyword: udvariasság
  crumpet:
    source: Forbidden crumpet.
    text: A tiltott bukta.
    keyword: bukta
  work:
    source: An honest day’s work.
    text: Egy teljes napi tisztességes munka.
    keyword: munka
  bathwater:
    source: Two inches of tepid bathwater, shared.
    text: Kétujjnyi langyos, közös fürdővíz.
    keyword: fürdővíz
  walrus:
    source: A walrus in the prime of life.
    text: Egy ereje teljében lévő rozmár.
    keyword: rozmár
  minimum:
    source: The bare minimum.
    text: A „jóvanazúgy” jegyében végzett műtét.
    keyword: műtét
  tassels:
    source: Tassels.
    text: Két stratégiai ponton elhelyezett bojt.
    keyword: bojt
  bereaved:
    source: Winking at the bereaved.
    text: A gyászoló rokonságra vetett huncut kacsintás.
    keyword: kacsintás
  stain:
    source: The stain shaped like Portugal.
    text: A Portugália alakú folt.
    keyword: folt
  speech:
    source: A speech by the bride’s first husband.
    text: A menyasszony első férjének pohárköszöntője.
    keyword: pohárköszöntő
  measured:
    source: Being measured for something and not told what.
    text: Egy meg nem nevezett célú méretvétel.
    keyword: méretvétel
  buffet:
    source: Elbowing a pensioner at the buffet.
    text: A svédasztalnál lekönyökölt nyugdíjas.
    keyword: svédasztal
  spanking:
    source: Medicinal spanking.
    text: A gyógyfenekelés.
    keyword: gyógyfenekelés
  evidence:
    source: Eating the evidence, with mustard.
    text: A mustárral elfogyasztott bűnjel.
    keyword: bűnjel
  lubricant:
    source: Lubricant.
    text: A síkosító.
    keyword: síkosító
  monocle:
    source: A monocle for each eye.
    text: A kétszemes monokli.
    keyword: monokli
  neighbours:
    source: The neighbours, thriving.
    text: A szomszéd makkegészséges tehene.
    keyword: szomszéd
  armour:
    source: Getting stuck in a suit of armour and needing the loo.
    text: A lovagi páncélban ránk törő szükség.
    keyword: páncél
  nanny:
    source: Nanny’s left hook.
    text: A dadus balhorga.
    keyword: dadus
  collapse:
    source: Complete emotional collapse.
    text: A teljes idegösszeomlás.
    keyword: idegösszeomlás
  confidence:
    source: Unearned confidence.
    text: A teljesen alaptalan önbizalom.
    keyword: önbizalom
  kiss:
    source: A long, damp kiss from a relative.
    text: A nagynéni hosszú, nyirkos puszija.
    keyword: puszi
  daughters:
    source: Fourteen identical daughters.
    text: Tizennégy egyforma eladó lány.
    keyword: lány
  access:
    source: Rear access.
    text: A hátsó bejárat.
    keyword: bejárat
  tapeworm:
    source: The tapeworm, whose name is Gerald.
    text: Egy Dezső névre hallgató galandféreg.
    keyword: galandféreg
  navel:
    source: Things found in the navel.
    text: A köldökből előkerült leletanyag.
    keyword: köldök
  yodelling:
    source: Yodelling at the crucial moment.
    text: A döntő pillanatban kitörő jódlizás.
    keyword: jódlizás
  coffin:
    source: A coffin that is slightly too short.
    text: Egy picit rövid koporsó.
    keyword: koporsó
  cowardice:
    source: Plain, old-fashioned cowardice.
    text: A jó öreg, becsületes gyávaság.
    keyword: gyávaság
  pelvis:
    source: A pelvis with a mind of its own.
    text: Egy önálló életre kelt altest.
    keyword: altest
  hair:
    source: Hair in new and disappointing places.
    text: Az egyre újabb tájakat meghódító szőrzet.
    keyword: szőrzet
  croquet:
    source: Nude croquet.
    text: A pucér tekézés.
    keyword: tekézés
  duchess:
    source: Mistaking the Duchess for a sofa.
    text: A kanapénak nézett hercegné.
    keyword: hercegné
  cuddling:
    source: Aggressive cuddling.
    text: Az erőszakos összebújás.
    keyword: összebújás
  bingo:
    source: Cheating at bingo.
    text: A megbundázott templomi tombola.
    keyword: tombola
  butter:
    source: An alarming quantity of butter.
    text: Aggasztó mennyiségű vaj.
    keyword: vaj
  diary:
    source: Reading her diary and correcting the spelling.
    text: Más naplójának piros tintás kijavítása.
    keyword: napló
  urge:
    source: The urge.
    text: Az inger.
    keyword: inger
  village:
    source: The village idiot’s less gifted brother.
    text: A falu bolondjának kevésbé tehetséges öccse.
    keyword: bolond
  chafing:
    source: Chafing.
    text: A kidörzsölődés.
    keyword: kidörzsölődés
  parrot:
    source: A parrot that does both voices.
    text: Egy mindkét fél nyögéseit ismerő papagáj.
    keyword: papagáj
  wonderful:
    source: An ex, looking wonderful.
    text: Egy ragyogó formában lévő volt kedves.
    keyword: kedves
  silence:
    source: Proposing to fill a silence.
    text: A kínos csendet megtörő leánykérés.
    keyword: leánykérés
  laugh:
    source: Grandmother’s filthy laugh.
    text: A dédi mocskos röhögése.
    keyword: dédi
  admiral:
    source: The Admiral, fully inflated.
    text: A keményre fújt tengernagy.
    keyword: tengernagy
  bowels:
    source: Talking about one’s bowels.
    text: A napi székletjelentés.
    keyword: székletjelentés
  years:
    source: Nodding along for three years.
    text: Három év értetlen bólogatás.
    keyword: bólogatás
  blancmange:
    source: A bottom like a dropped blancmange.
    text: Egy leejtett krémesre emlékeztető ülep.
    keyword: ülep
  cannon:
    source: A cannon, for indoor use.
    text: Egy beltéri ágyú.
    keyword: ágyú
  drawer:
    source: Sniffing it and putting it back in the drawer.
    text: A szagpróbán épphogy átment alsónemű.
    keyword: szagpróba
  prunes:
    source: Prunes, and their consequences.
    text: Az aszalt szilva utóélete.
    keyword: szilva
  archery:
    source: Drunk archery.
    text: Az ittas hátrafelé nyilazás.
    keyword: nyilazás
  goat:
    source: Losing an argument to a goat.
    text: Egy kecskével szemben elvesztett vita.
    keyword: kecske
  navy:
    source: A very close friend from the Navy.
    text: Egy nagyon-nagyon jó katonacimbora.
    keyword: katonacimbora
  mourning:
    source: Competitive mourning.
    text: A versenyszerű siratás.
    keyword: siratás
  sturdy:
    source: Being described as “sturdy”.
    text: A bóknak szánt „jó húsban van” megjegyzés.
    keyword: bók
  milked:
    source: Being milked.
    text: A hajnali fejés.
    keyword: fejés
  haunted:
    source: A haunted bidet.
    text: Egy elátkozott bidé.
    keyword: bidé
  library:
    source: Setting fire to the library to avoid a conversation.
    text: A társalgás elkerülése végett felgyújtott könyvtár.
    keyword: könyvtár
  christening:
    source: Making it weird at the christening.
    text: Egy félresiklott keresztelő.
    keyword: keresztelő
  lard:
    source: Lard.
    text: A disznózsír.
    keyword: disznózsír
  hug:
    source: A hug, God forbid.
    text: Egy kivédhetetlen ölelés.
    keyword: ölelés
  oysters:
    source: Twelve oysters, one of them evil.
    text: Tizenegy jó és egy gonosz osztriga.
    keyword: osztriga
  birth:
    source: Sending the boy away to school at birth.
    text: Az egyenesen a szülőágyból kadétiskolába adott fiú.
    keyword: kadétiskola
  peasants:
    source: The peasants, approaching with torches.
    text: A kiegyenesített kaszával közeledő parasztság.
    keyword: kasza
  hamster:
    source: Sitting on what used to be a hamster.
    text: A párna alatt talált egykori hörcsög.
    keyword: hörcsög
  portrait:
    source: A portrait that is cruelly accurate.
    text: Egy kegyetlenül élethű arckép.
    keyword: arckép
  hanging:
    source: Hanging, followed by light refreshments.
    text: Egy állófogadással egybekötött akasztás.
    keyword: akasztás
  kissing:
    source: Kissing with the eyes wide open.
    text: A tágra nyílt szemű csókolózás.
    keyword: csókolózás
  childbirth:
    source: Explaining childbirth to a mother of nine.
    text: Egy kilencgyerekes anyának elmagyarázott szülés.
    keyword: szülés
  toe:
    source: A toe in the teapot.
    text: A teáskannában úszó lábujj.
    keyword: lábujj
  children:
    source: Other people’s children.
    text: Más gyereke.
    keyword: gyerek
  wasps:
    source: Dancing like a man full of wasps.
    text: A gatyába szorult darázs ihlette csárdás.
    keyword: darázs
  duke:
    source: Being sat on by a duke.
    text: Egy herceg teljes testsúlya.
    keyword: testsúly
  instructor:
    source: The wife’s fencing instructor.
    text: A nagyságos asszony vívómestere.
    keyword: vívómester
  octopus:
    source: An octopus with wandering hands.
    text: Egy tapizós polip.
    keyword: polip
  frenchmen:
    source: Unsupervised Frenchmen.
    text: Négy felügyelet nélkül hagyott francia.
    keyword: francia
  nine:
    source: Peaking at the age of nine.
    text: A kilencévesen elért pályacsúcs.
    keyword: pályacsúcs
  corpse:
    source: Wearing the same dress as the corpse.
    text: Az elhunytéval megegyező ruha.
    keyword: elhunyt
  ointment:
    source: Ointment.
    text: A kenőcs.
    keyword: kenőcs
  tantrum:
    source: A tantrum in Latin.
    text: Egy latin nyelvű hiszti.
    keyword: hiszti
  appendage:
    source: Saluting with the wrong appendage.
    text: A nem megfelelő testrésszel végrehajtott tisztelgés.
    keyword: tisztelgés
  honeymoon:
    source: The honeymoon, with Mother.
    text: A mamával hármasban töltött nászút.
    keyword: nászút
  tuba:
    source: Quietly being sick in a tuba.
    text: Egy diszkréten telehányt tuba.
    keyword: tuba
  feet:
    source: Feet.
    text: A lábszag.
    keyword: lábszag
  cannibalism:
    source: Mild cannibalism.
    text: Az enyhe emberevés.
    keyword: emberevés
  doctor:
    source: A doctor calling the other doctors in to look.
    text: A látványra a kollégáit is odacsődítő orvos.
    keyword: orvos
  giggles:
    source: Getting the giggles at the inquest.
    text: A halottszemlén kitörő vihogás.
    keyword: vihogás
  haemorrhoids:
    source: Seven generations of haemorrhoids.
    text: A hetedíziglen öröklődő aranyér.
    keyword: aranyér
  breeches:
    source: White breeches and a bad prawn.
    text: A fehér pantalló és a tegnapelőtti halászlé.
    keyword: halászlé
  otter:
    source: An otter, freshly oiled.
    text: Egy frissen olajozott vidra.
    keyword: vidra
  bill:
    source: The bill.
    text: A számla.
    keyword: számla
  nudist:
    source: A nudist carrying a cactus.
    text: Egy kaktuszt cipelő nudista.
    keyword: nudista
  foreplay:
    source: Foreplay, by correspondence.
    text: A levelező tagozatos előjáték.
    keyword: előjáték
  eyebrow:
    source: A single, continuous eyebrow.
    text: Egyetlen, fültől fülig érő szemöldök.
    keyword: szemöldök
  hose:
    source: Six feet of rubber hose.
    text: Két méter slag.
    keyword: slag
  sensible:
    source: Putting the baby down somewhere sensible and forgetting where.
    text: A valahová jó helyre eltett kisbaba.
    keyword: kisbaba
  bathroom:
    source: Crying in the good bathroom.
    text: A tisztaszobában lebonyolított sírógörcs.
    keyword: tisztaszoba
  visitors:
    source: Hiding from visitors.
    text: A vendégek elől az ágy alá bújt háziasszony.
    keyword: vendég
  democracy:
    source: Democracy, in moderation.
    text: A mértékkel fogyasztott demokrácia.
    keyword: demokrácia
  curate:
    source: Wrestling a curate for the last potato.
    text: Az utolsó gombócért birkózó káplán.
    keyword: káplán
  mattress:
    source: A mattress with a past.
    text: Egy sokat megélt matrac.
    keyword: matrac
  towel:
    source: Not enough towel.
    text: Egy nem elég nagy törülköző.
    keyword: törülköző
  inch:
    source: An inch and a half.
    text: Három és fél centi.
    keyword: centi
  sign:
    source: Being the reason for the sign.
    text: A miattunk kitett tiltótábla.
    keyword: tiltótábla
  hiccups:
    source: The hiccups, on one’s deathbed.
    text: A halálos ágyon ránk törő csuklás.
    keyword: csuklás
  begging:
    source: Begging.
    text: A könyörgés.
    keyword: könyörgés
  badger:
    source: A badger in the marital bed.
    text: A hitvesi ágyba befészkelt borz.
    keyword: borz
  groin:
    source: Groin trouble.
    text: Egy makacs ágyéktáji bántalom.
    keyword: ágyék
  accountant:
    source: Hunting the accountant for a change.
    text: A könyvelőre rendezett hajtóvadászat.
    keyword: könyvelő
  opera:
    source: Five hours of German opera.
    text: Öt óra német opera.
    keyword: opera
  erection:
    source: An erection in the Gothic style.
    text: Egy neogótikus merevedés.
    keyword: merevedés
  ashes:
    source: Dropping the ashes and topping them up from the fireplace.
    text: A kályhából utántöltött urna.
    keyword: urna
  cabbage:
    source: Cabbage, remembered at midnight.
    text: Az éjfélkor visszaköszönő babfőzelék.
    keyword: babfőzelék
  king:
    source: The King’s spare leg.
    text: A király pótlába.
    keyword: király
  grandchildren:
    source: Liking the dog more than the grandchildren.
    text: Az unokáknál jobban szeretett tacskó.
    keyword: tacskó
  hostage:
    source: Flirting like a hostage.
    text: A túsztárgyalásra emlékeztető udvarlás.
    keyword: udvarlás
  kipper:
    source: Slapping a stranger with a kipper.
    text: Egy vadidegen felpofozására használt ponty.
    keyword: ponty
  leather:
    source: The sound of two thighs leaving a leather armchair.
    text: A bőrfotelről leváló combok cuppanása.
    keyword: bőrfotel
  halfway:
    source: Getting stuck halfway.
    text: A félúton való beszorulás.
    keyword: beszorulás
  husbands:
    source: Decorative husbands.
    text: A díszférj.
    keyword: díszférj
  smell:
    source: The smell in the east wing.
    text: A keleti szárnyban terjengő bűz.
    keyword: bűz
  party:
    source: Climbing out of the window of one’s own party.
    text: A saját névnapjáról az ablakon át menekülő házigazda.
    keyword: névnap
  tortoise:
    source: A tortoise that has outlived four masters and wants a fifth.
    text: A négy gazdáját eltemető, most az ötödiket figyelő teknős.
    keyword: teknős
  dribbling:
    source: Dribbling.
    text: A nyálcsorgatás.
    keyword: nyálcsorgatás
  pudding:
    source: A pudding that fights back.
    text: Egy ellenállást tanúsító mákos guba.
    keyword: guba
  chamber:
    source: The chamber pot, at capacity.
    text: A csordultig telt éjjeliedény.
    keyword: éjjeliedény
  charades:
    source: Finally snapping during charades.
    text: A tettlegességig fajuló barkochba.
    keyword: barkochba
  accuracy:
    source: Peeing with tremendous accuracy.
    text: A hajszálpontos célba pisilés.
    keyword: pisilés
  inheritance:
    source: An inheritance consisting entirely of owls.
    text: Egy kizárólag baglyokból álló örökség.
    keyword: bagoly
  special:
    source: Father’s special trousers.
    text: Apa különleges alkalmakra tartott bőrgatyája.
    keyword: bőrgatya
  underwear:
    source: Sensible underwear.
    text: A jó meleg, vesevédő bugyi.
    keyword: bugyi
  hello:
    source: Being caught rehearsing a casual hello.
    text: A tükör előtt begyakorolt spontán kezitcsókolom.
    keyword: tükör
  blackmail:
    source: Blackmail, beautifully handwritten.
    text: A gyöngybetűs zsarolólevél.
    keyword: zsarolólevél
  pony:
    source: Mounting the wrong end of the pony.
    text: A rossz végén megült póni.
    keyword: póni
  hole:
    source: The hole.
    text: A lyuk.
    keyword: lyuk
  cucumber:
    source: A cucumber of championship standard.
    text: Egy díjnyertes méretű uborka.
    keyword: uborka
  peru:
    source: Fleeing to Peru.
    text: Egy sürgős perui kivándorlás.
    keyword: kivándorlás
  lover:
    source: Grandmother’s lover, Raoul.
    text: A nagymama Raoul nevű szeretője.
    keyword: szerető
  die:
    source: Waiting for someone to die.
    text: Az eltartási szerződés negyvenedik éve.
    keyword: szerződés
  whimpering:
    source: Whimpering.
    text: A halk nyüszítés.
    keyword: nyüszítés
  trombone:
    source: A trombone in the night.
    text: Egy éjszaka felbőgő harsona.
    keyword: harsona
  disappointment:
    source: Mother’s disappointment.
    text: Anyánk csalódott sóhaja.
    keyword: sóhaj
  fig:
    source: The fig leaf, a size too large.
    text: Az egy számmal nagyobb fügefalevél.
    keyword: fügefalevél
  cushion:
    source: Screaming into a cushion.
    text: A teleüvöltött díszpárna.
    keyword: díszpárna
  rug:
    source: Kicking it under the rug.
    text: A szőnyeg alatti gyanús púp.
    keyword: szőnyeg
  affair:
    source: An affair so dull that nobody will gossip about it.
    text: Egy pletykának is unalmas viszony.
    keyword: viszony
  milk:
    source: Room-temperature milk.
    text: A bőrös tej.
    keyword: tej
  sea:
    source: Declaring war on the sea.
    text: A tengernek küldött hadüzenet.
    keyword: hadüzenet
  surgeon:
    source: A surgeon who is having a go.
    text: Egy kísérletező kedvű sebész.
    keyword: sebész
  lust:
    source: Lust, Tuesdays and Fridays.
    text: A keddi és pénteki bujaság.
    keyword: bujaság
  seance:
    source: Spelling out something filthy at the séance.
    text: Egy disznóságokat kopogó asztaltáncoltatás.
    keyword: asztaltáncoltatás
  hired:
    source: Friends, hired.
    text: Egy órabéres jó barát.
    keyword: barát
  plumber:
    source: The plumber’s sharp intake of breath.
    text: A vízszerelő „hát ezt meg ki csinálta?” kérdése.
    keyword: vízszerelő
  enemies:
    source: Outliving one’s enemies by twenty minutes.
    text: Az ősellenség húsz perccel való túlélése.
    keyword: ősellenség
  effort:
    source: Visible effort.
    text: A szemmel látható erőlködés.
    keyword: erőlködés
  ladder:
    source: An admirer with a ladder.
    text: Egy létrával felszerelt hódoló.
    keyword: létra
  bastard:
    source: The bastard, home for Christmas.
    text: A karácsonyra hazalátogató zabigyerek.
    keyword: zabigyerek
  knees:
    source: Knees like two angry turnips.
    text: Egy mérges karalábéra emlékeztető térd.
    keyword: karalábé
  hermit:
    source: Keeping a hermit for tax purposes.
    text: Egy adózási okokból tartott remete.
    keyword: remete
  sneeze:
    source: A sneeze with a full mouth.
    text: A teli szájas tüsszentés.
    keyword: tüsszentés
  tights:
    source: Ceremonial tights.
    text: A díszmagyarhoz viselt neccharisnya.
    keyword: neccharisnya
  louder:
    source: Telling the story again, but louder.
    text: Az újra, de hangosabban elmesélt katonatörténet.
    keyword: katonatörténet
  cellar:
    source: The cellar, and those who live there.
    text: A pince és annak lakossága.
    keyword: pince
  bear:
    source: A bear, acting on instructions.
    text: Egy parancsra cselekvő medve.
    keyword: medve
  adultery:
    source: Adultery, with a packed lunch.
    text: A hideg élelemmel ellátott házasságtörés.
    keyword: házasságtörés
  bald:
    source: Going bald in a single afternoon.
    text: Az egy délután alatt lezajló kopaszodás.
    keyword: kopaszodás
  enema:
    source: An enema for the road.
    text: Egy útravaló beöntés.
    keyword: beöntés
  choir:
    source: The choir, drunk.
    text: A tökrészeg dalárda.
    keyword: dalárda
  moaning:
    source: The wrong sort of moaning.
    text: A félreérthető nyögdécselés.
    keyword: nyögdécselés
  opium:
    source: Socially acceptable opium.
    text: A szalonképes mennyiségű ópium.
    keyword: ópium
  father:
    source: Becoming one’s father.
    text: A tükörből egyre inkább visszanéző apánk.
    keyword: apa
  tweed:
    source: Tweed, next to the skin.
    text: A csupasz bőrön hordott suba.
    keyword: suba
  upholstery:
    source: Fondling the upholstery.
    text: A kárpit kéjes simogatása.
    keyword: kárpit
  nephew:
    source: The nephew who does magic tricks.
    text: A bűvészkedő unokaöcs.
    keyword: unokaöcs
  ransom:
    source: A ransom the family considers a bit steep.
    text: A család által kissé sokallt váltságdíj.
    keyword: váltságdíj
  convent:
    source: Sleepwalking into the convent, again.
    text: A mindig épp a zárdában végződő alvajárás.
    keyword: zárda
  egg:
    source: An egg, produced from nowhere.
    text: Egy ki tudja, honnan előhúzott tojás.
    keyword: tojás
  gristle:
    source: Gristle.
    text: A mócsing.
    keyword: mócsing
  bride:
    source: The bride, accelerating.
    text: Az egyre gyorsuló menyasszony.
    keyword: menyasszony
  fiancee:
    source: Hiding behind one’s fiancée until the shooting stops.
    text: A fedezéknek használt jegyes.
    keyword: fedezék
  railings:
    source: Getting one’s head stuck in the railings.
    text: A kerítésbe szorult alispán.
    keyword: kerítés
  seduction:
    source: Putting one’s back out during the seduction.
    text: A csábítás közben beálló derék.
    keyword: csábítás
  panic:
    source: Panic.
    text: A pánik.
    keyword: pánik
  borrowed:
    source: Returning a borrowed husband in poor condition.
    text: A viseltes állapotban visszaadott kölcsönférj.
    keyword: kölcsönférj
  heiress:
    source: An heiress with a promising cough.
    text: Egy ígéretesen köhécselő örökösnő.
    keyword: örökösnő
  boil:
    source: A boil with its own pulse.
    text: Egy saját pulzussal bíró kelés.
    keyword: kelés
  fun:
    source: Organised fun.
    text: A kötelező jókedv.
    keyword: jókedv
  cook:
    source: The cook’s missing bandage.
    text: A szakácsnő eltűnt sebtapasza.
    keyword: sebtapasz
  peacock:
    source: A peacock, screaming.
    text: Egy üvöltő páva.
    keyword: páva
  bigamy:
    source: Bigamy, through absent-mindedness.
    text: A merő feledékenységből elkövetett bigámia.
    keyword: bigámia
  toenails:
    source: A jar of toenails, labelled by year.
    text: Az évjárat szerint eltett lábköröm.
    keyword: lábköröm
  fruit:
    source: Eating the wax fruit and seeing it through.
    text: A becsületből végigevett viaszkörte.
    keyword: viaszkörte
  rematch:
    source: Losing to a six-year-old and demanding a rematch.
    text: Egy hatévestől követelt visszavágó.
    keyword: visszavágó
  scotsmen:
    source: Four Scotsmen and a gust of wind.
    text: Négy skót meg egy széllökés.
    keyword: skót
  armpits:
    source: Being carried out by the armpits.
    text: A hónaljnál fogva történő távozás.
    keyword: hónalj
  perjury:
    source: Perjury, with gestures.
    text: A mutogatással színesített hamis tanúzás.
    keyword: tanúzás
  pew:
    source: Sweating through a pew.
    text: Az átizzadt templomi pad.
    keyword: pad
  bath:
    source: Taking a bath at someone.
    text: Egy fenyegető célzatú lábáztatás.
    keyword: lábáztatás
  letter:
    source: A love letter addressed “To whom it may concern”.
    text: Egy „Tisztelt Cím!” kezdetű szerelmeslevél.
    keyword: szerelmeslevél
  toothbrush:
    source: Sharing a toothbrush.
    text: A közös fogkefe.
    keyword: fogkefe
  undertaker:
    source: The undertaker, looking one up and down.
    text: A minket méregető temetkezési vállalkozó.
    keyword: vállalkozó
  curtains:
    source: Wiping it on the curtains.
    text: A függönybe törölt valami.
    keyword: függöny
  squeeze:
    source: One last squeeze.
    text: Egy utolsó búcsúmarkolás.
    keyword: markolás
  finger:
    source: An unexpected finger.
    text: Egy váratlan ujj.
    keyword: ujj
  gunpowder:
    source: Loose gunpowder.
    text: A zsebben, ömlesztve tartott puskapor.
    keyword: puskapor
  sheep:
    source: A sheep with bedroom eyes.
    text: Egy kihívó tekintetű birka.
    keyword: birka
  maze:
    source: Getting lost in one’s own maze and starting a new life.
    text: A saját sövénylabirintusunkban kezdett új élet.
    keyword: labirintus
  jelly:
    source: Jelly, trembling with anticipation.
    text: Az izgalomtól remegő kocsonya.
    keyword: kocsonya
  jog:
    source: Paying a man to jog on one’s behalf.
    text: A helyettünk kocogó napszámos.
    keyword: napszámos
  bosom:
    source: A bosom that enters the room first.
    text: A gazdájánál jóval előbb érkező kebel.
    keyword: kebel
  suppository:
    source: A suppository the size of a pear.
    text: Egy vilmoskörte méretű kúp.
    keyword: kúp
  nepotism:
    source: Nepotism.
    text: A protekció.
    keyword: protekció
  bridge:
    source: Crying at a well-built bridge.
    text: Egy szépen szegecselt híd kiváltotta zokogás.
    keyword: híd
  dentist:
    source: The dentist’s knee on one’s chest.
    text: A fogorvos mellkasunkra nehezedő térde.
    keyword: fogorvos
  married:
    source: Waking up married.
    text: Egy reggelre valahogy ujjunkra került jegygyűrű.
    keyword: jegygyűrű
  handkerchiefs:
    source: Slightly used handkerchiefs.
    text: Egy alig használt zsebkendő.
    keyword: zsebkendő
  wind:
    source: Wind, trapped since the coronation.
    text: A koronázás óta bent rekedt szél.
    keyword: koronázás
  accent:
    source: Doing the accent.
    text: A parasztok kedvéért felvett tájszólás.
    keyword: tájszólás
  cat:
    source: The cat’s open contempt.
    text: A macska leplezetlen megvetése.
    keyword: macska
  celibacy:
    source: Celibacy, not by choice.
    text: A kereslet hiányából fakadó szüzesség.
    keyword: szüzesség
  warning:
    source: Bending over without warning.
    text: A figyelmeztetés nélküli lehajolás.
    keyword: lehajolás
  funeral:
    source: Overtaking the funeral on a bend.
    text: A gyászmenet kanyarban történő előzése.
    keyword: gyászmenet
  codpiece:
    source: A codpiece full of loose change.
    text: Egy aprópénzzel kitömött huszárnadrág.
    keyword: aprópénz
  audibly:
    source: Suffering, audibly.
    text: A jól hallható néma szenvedés.
    keyword: szenvedés
  chaperone:
    source: A chaperone who wants to join in.
    text: Egy beszállni vágyó gardedám.
    keyword: gardedám
  plague:
    source: The plague, but only a touch.
    text: Egy lábon kihordott pestis.
    keyword: pestis
  tongs:
    source: The tongs.
    text: A nagyobbik fogó.
    keyword: fogó
  creditor:
    source: Naming the child after a creditor.
    text: A fő hitelezőnkről elnevezett elsőszülött.
    keyword: hitelező
  ostrich:
    source: An ostrich in a confined space.
    text: Egy szűk helyre zárt strucc.
    keyword: strucc
  brothel:
    source: Forgetting why one came into the brothel.
    text: A bordélyban ránk törő „miért is jöttem?” érzés.
    keyword: bordély
  cake:
    source: Ill-gotten cake.
    text: A bűnös úton szerzett dobostorta.
    keyword: dobostorta
  viscount:
    source: Being bitten by a viscount.
    text: Egy veszett őrgróf harapása.
    keyword: őrgróf
  arson:
    source: Arson, as a hint.
    text: A finom célzásnak szánt gyújtogatás.
    keyword: gyújtogatás
  asked:
    source: Undressing at the doctor’s when nobody asked.
    text: A szemészeten végrehajtott kéretlen vetkőzés.
    keyword: vetkőzés
  stable:
    source: The stable boy, glistening.
    text: A verejtéktől csillogó lovászlegény.
    keyword: lovászlegény
  science:
    source: Selling Grandmother to science, slightly early.
    text: A tudománynak kissé korán eladott nagymama.
    keyword: tudomány
  snoring:
    source: Face-down snoring.
    text: A levesbe bukva folytatott horkolás.
    keyword: horkolás
  probing:
    source: Unlicensed probing.
    text: Az engedély nélküli szondázás.
    keyword: szondázás
  prussian:
    source: Marrying the nearest Prussian.
    text: A legközelebbi porosszal kötött frigy.
    keyword: porosz
  hat:
    source: A hat that ends friendships.
    text: Egy barátságokat romba döntő kalap.
    keyword: kalap
  tickling:
    source: Tickling, between consenting magistrates.
    text: Két beleegyező közjegyző kölcsönös csiklandozása.
    keyword: közjegyző
  fraud:
    source: Fraud.
    text: A sikkasztás.
    keyword: sikkasztás
  ship:
    source: Going down with the ship, in the harbour.
    text: A kikötőben hősiesen elsüllyedő kapitány.
    keyword: kapitány
  damp:
    source: The damp.
    text: A penész.
    keyword: penész
  mistress:
    source: A mistress who prefers the wife.
    text: A feleséget jobban kedvelő kitartott nő.
    keyword: kitartott
  key:
    source: Swallowing the key.
    text: A kulcs lenyelése.
    keyword: kulcs
  furniture:
    source: Human furniture.
    text: A ruhafogasként alkalmazott szegény rokon.
    keyword: ruhafogas
  rich:
    source: Feeding the rich to one another.
    text: A gazdagok egymással való megetetése.
    keyword: gazdag
  zip:
    source: The zip, and what it caught.
    text: A cipzár és annak áldozata.
    keyword: cipzár
  general:
    source: The General’s teddy bear.
    text: A tábornok úr plüssmacija.
    keyword: tábornok
  hysteria:
    source: Hysteria, the men’s kind.
    text: A férfinátha.
    keyword: férfinátha
  waiter:
    source: A waiter who has heard the whole thing.
    text: Egy mindent végighallgató főpincér.
    keyword: főpincér
  county:
    source: Fathering most of the county.
    text: A fél vármegye önerős benépesítése.
    keyword: vármegye
  lump:
    source: The lump.
    text: A dudor.
    keyword: dudor
  assassin:
    source: An assassin on his first day.
    text: Egy próbaidős bérgyilkos.
    keyword: bérgyilkos
  cigar:
    source: The wet end of the cigar.
    text: A szivar nyálas vége.
    keyword: szivar
  nudity:
    source: Nudity, sudden and total.
    text: A hirtelen és teljes meztelenség.
    keyword: meztelenség
  pork:
    source: Smuggling pork into the ballet.
    text: A balettra becsempészett csülök.
    keyword: csülök
  footman:
    source: The footman’s magnificent calves.
    text: Az inas fenséges vádlija.
    keyword: vádli
  costume:
    source: Dying in a stupid costume.
    text: A csirkejelmezben bekövetkező halál.
    keyword: csirkejelmez
  moths:
    source: Ten thousand moths.
    text: Tízezer molylepke.
    keyword: molylepke
  snail:
    source: A snail, gaining.
    text: Egy egyre közelebb érő csiga.
    keyword: csiga
  flannel:
    source: Flannel pyjamas, ripped off in ecstasy.
    text: Az önkívületben letépett flanelpizsama.
    keyword: flanelpizsama
  crotch:
    source: Squeezing past, crotch first.
    text: A széksorban arcmagasságban elhaladó slicc.
    keyword: slicc
  gap:
    source: The gap in the dressing gown.
    text: A pongyolán tátongó rés.
    keyword: pongyola
  spoons:
    source: Counting the spoons while the guests are still there.
    text: A kanalak vendégek előtti megszámolása.
    keyword: kanál
  despair:
    source: Despair, with a slice of lemon.
    text: A citromkarikával tálalt kétségbeesés.
    keyword: kétségbeesés
  invoice:
    source: An invoice for one’s upbringing.
    text: A felnevelésünkről benyújtott tételes elszámolás.
    keyword: elszámolás
  rhododendrons:
    source: Squatting in the rhododendrons.
    text: Az orgonabokorban guggoló főispán.
    keyword: orgonabokor
  nurse:
    source: The nurse with the cold hands.
    text: A hideg kezű ápolónő.
    keyword: ápolónő
  belch:
    source: A belch that blows out the candles.
    text: Egy gyertyaoltó erejű böfögés.
    keyword: böfögés
  witchcraft:
    source: Witchcraft, probably.
    text: A boszorkányság alapos gyanúja.
    keyword: boszorkányság
  in-laws:
    source: The in-laws, indefinitely.
    text: A határozatlan időre érkező anyós.
    keyword: anyós
  shovel:
    source: A shovel and no questions.
    text: Egy kérdezés nélkül kölcsönadott ásó.
    keyword: ásó
  orangery:
    source: Being chased through the orangery by one’s own solicitor.
    text: A pálmaházon át minket üldöző családi ügyvéd.
    keyword: ügyvéd
  whisking:
    source: Vigorous whisking.
    text: Az erőteljes habverés.
    keyword: habverés
  hippopotamus:
    source: A hippopotamus, bought while drunk.
    text: Egy részegen vásárolt víziló.
    keyword: víziló
  goose:
    source: Rubbing it with goose fat and hoping.
    text: A libazsírba vetett vakhit.
    keyword: libazsír
  american:
    source: An American, explaining.
    text: Egy magyarázó amerikai.
    keyword: amerikai
  earwax:
    source: Earwax.
    text: A fülzsír.
    keyword: fülzsír
  statue:
    source: A statue of oneself, generously proportioned.
    text: A rólunk mintázott, egy ponton erősen túlzó szobor.
    keyword: szobor
  pause:
    source: The pause before “Of course I love you”.
    text: A „persze hogy szeretlek” előtti szünet.
    keyword: szünet
  brandy:
    source: Brandy, applied externally.
    text: A külsőleg alkalmazott konyak.
    keyword: konyak
  ventriloquist:
    source: A ventriloquist at the autopsy.
    text: A boncolásra beszabadult hasbeszélő.
    keyword: hasbeszélő
  exhibits:
    source: Touching the exhibits.
    text: A kiállított tárgyak fogdosása.
    keyword: fogdosás
  chandelier:
    source: The chandelier, briefly supporting two adults.
    text: A két felnőttet rövid ideig elbíró csillár.
    keyword: csillár
  nightgown:
    source: A nightgown with a hatch.
    text: Egy csapóajtós hálóing.
    keyword: hálóing
  grovelling:
    source: Grovelling.
    text: A talpnyalás.
    keyword: talpnyalás
  runt:
    source: The runt of the royal litter.
    text: A királyi alom legsatnyább példánya.
    keyword: alom
  research:
    source: Calling it “research”.
    text: Az úgynevezett „tanulmányút”.
    keyword: tanulmányút
  itch:
    source: An itch that cannot be addressed in church.
    text: Egy misén nem orvosolható viszketés.
    keyword: viszketés
  wax:
    source: Hot wax and a misunderstanding.
    text: A forró viasz és egy félreértés.
    keyword: félreértés
  dowry:
    source: A dowry of one pig.
    text: Az egy szem malacból álló hozomány.
    keyword: hozomány
  aroused:
    source: Being slightly too aroused.
    text: Az alkalomhoz nem illő gerjedelem.
    keyword: gerjedelem
  asleep:
    source: Pretending to be asleep.
    text: A színlelt alvás.
    keyword: alvás
  governess:
    source: The last thing the governess saw.
    text: A nevelőnő szeme elé táruló utolsó látvány.
    keyword: nevelőnő
  dumplings:
    source: Dumplings, like fists.
    text: Az ökölnyi nokedli.
    keyword: nokedli
  divorce:
    source: A really satisfying divorce.
    text: Egy igazán kiadós válás.
    keyword: válás
  melon:
    source: Ten minutes alone with a melon.
    text: Egy dinnyével kettesben töltött tíz perc.
    keyword: dinnye
  stranger:
    source: Warming one’s hands on a stranger.
    text: A kézmelegítőnek használt útitárs.
    keyword: útitárs
  mutiny:
    source: A mutiny on a rowing boat.
    text: A vízibiciklin kitört matrózlázadás.
    keyword: vízibicikli
  teacher:
    source: Seeing one’s teacher at the swimming baths.
    text: A strandon megpillantott osztályfőnök.
    keyword: osztályfőnök
  crab:
    source: A crab with a firm grip on the family jewels.
    text: A családi ékszerekre rácsimpaszkodó rák.
    keyword: rák
  scarecrow:
    source: A scarecrow one has feelings for.
    text: Egy madárijesztő iránti gyengéd vonzalom.
    keyword: madárijesztő
  stew:
    source: Blowing on someone else’s stew.
    text: Más gulyásának megfújása.
    keyword: gulyás
  murder:
    source: Murder, within reason.
    text: A jó ízlés határain belüli gyilkosság.
    keyword: gyilkosság
  shipwreck:
    source: Trying to look busy during a shipwreck.
    text: A hajótörés alatt színlelt szorgalom.
    keyword: hajótörés
  chewing:
    source: Loud chewing.
    text: A csámcsogás.
    keyword: csámcsogás
  leg:
    source: A leg, unclaimed.
    text: Egy gazdátlan láb.
    keyword: láb
  syphilis:
    source: Syphilis, from a very good family.
    text: Egy igen jó családból származó vérbaj.
    keyword: vérbaj
  hedge:
    source: Being found in a hedge.
    text: Az árokparti ébredés.
    keyword: árokpart
  vows:
    source: Reusing the wedding vows.
    text: Az előző esküvőről maradt hűségeskü.
    keyword: hűségeskü
  hangover:
    source: The hangover of a lifetime.
    text: Az évszázad másnapossága.
    keyword: másnaposság
  shepherdess:
    source: Dressing as a shepherdess.
    text: A pásztorlánykának öltözött nagyapa.
    keyword: pásztorlányka
  inbreeding:
    source: Two hundred years of inbreeding.
    text: Kétszáz év belterjesség.
    keyword: belterjesség
  sideburns:
    source: A mouthful of someone else’s sideburns.
    text: Egy jó falat idegen pofaszakáll.
    keyword: pofaszakáll
  striptease:
    source: An exceptionally slow striptease.
    text: Egy rendkívül vontatott sztriptíz.
    keyword: sztriptíz
  gargling:
    source: Gargling.
    text: A gargarizálás.
    keyword: gargarizálás
  duck:
    source: Punching a duck.
    text: Egy kacsa orrba vágása.
    keyword: kacsa
  nostrils:
    source: Nostrils one could park a carriage in.
    text: Egy hintóval is járható orrlyuk.
    keyword: orrlyuk
  club-rule:
    source: The club does not admit women, for fear they would put a stop to ___.
    text: A Kaszinóba nők nem léphetnek be, mert még feltűnne nekik ___.
  died-as-lived:
    source: 'He died as he lived: apologising for ___.'
    text: 'Úgy halt meg, ahogy élt: ___ miatt szabadkozva.'
  not-what-it-looks:
    source: Darling, I can explain. I was only showing her ___.
    text: Drágám, ez nem az, aminek látszik! Ez csak ___.
  butler-resigns:
    source: Why has the butler resigned?
    text: Miért mondott fel a komornyik?
  eldest-son:
    source: To my eldest son I leave the house. To my youngest, who knows what he did, I leave ___.
    text: Legidősebb fiamé legyen a kúria. A legkisebbé pedig – ő tudja, miért – ___.
  doctor-prescribes:
    source: The doctor has prescribed sea air, bed rest and ___.
    text: 'Az orvos szerint három dolog segíthet: a hegyi levegő, az ágynyugalom és ___.'
  wedding-night:
    source: Nothing my mother told me about the wedding night prepared me for ___.
    text: Anyám sok mindent elmondott a nászéjszakáról, de ___ így is váratlanul ért.
  lonely-hearts:
    source: Gentleman, 58, own teeth, seeks lady who is not put off by ___.
    text: 58 éves, saját fogú úriember keresi azon hölgyet, akinek nem akadály ___.
  coroner:
    source: The coroner blamed ___, then asked for a moment to stop laughing.
    text: A halottkém közölte, hogy a halál oka ___, majd kiment nevetni.
  empire-built:
    source: What really built the Empire?
    text: Mi tartotta össze valójában a Monarchiát?
  ladies-withdrawn:
    source: Now that the ladies have withdrawn, gentlemen, who’s for ___?
    text: Uraim, a hölgyek visszavonultak. Jöhet ___!
  never-cried:
    source: I saw my father cry only once, and it was over ___.
    text: Apámat egyetlenegyszer láttam sírni, akkor is ___ miatt.
  marriage-secret:
    source: The secret of our long marriage? Patience, respect and ___.
    text: Hosszú házasságunk titka? A türelem, a tisztelet és ___.
  your-honour:
    source: In my defence, my lord, I had been promised ___.
    text: Tisztelt bíróság, én csak azért mentem oda, mert az ígéret ___ volt.
  school-report:
    source: Your son is hopeless at Latin, but shows a worrying gift for ___.
    text: Tisztelt Szülő! Fia latinból bukásra áll, mert folyton ___ jár az eszében.
  locked-room:
    source: You may go anywhere in the castle, my dear, except the room I keep for ___.
    text: A kastély minden szobájába benyithatsz, kedvesem, csak a hetedikbe ne. Ott van ___.
  lifeboat-room:
    source: I am sorry, madam, there is no room in the lifeboat. We need the space for ___.
    text: Sajnálom, asszonyom, a mentőcsónakban nincs több hely. Első ___, aztán a nők és a gyerekek.
  fortune-source:
    source: We don’t like to talk about it, but the family made its money from ___.
    text: Nem szívesen beszélünk róla, de a család ___ révén gazdagodott meg.
  anyone-object:
    source: Stop the wedding! The bride deserves to know about ___!
    text: 'Állítsák le az esküvőt! A vőlegénynek sötét titka van: ___!'
  gentleman-caller:
    source: There is a man at the door, sir. He says it’s about ___.
    text: Nagyságos uram, két csendőr keresi ___ ügyében.
  queen-unamused:
    source: What finally amused the Queen?
    text: Mitől mosolyodott el végre a királyné?
  expedition-diary:
    source: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
    text: Sarkvidéki napló, 94. nap. A kutyákat megettük. Már csak ___ tartja bennünk a lelket.
  state-of-knees:
    source: Elementary, Doctor. Those marks on his knees can only be explained by ___.
    text: Pofonegyszerű, doktor. Ilyen nyomot az ember térdén csakis ___ hagyhat.
  daughters-hand:
    source: You wish to marry my daughter? And what can you offer her, apart from ___?
    text: Szóval a lányom kezére pályázik, és minden vagyona ___?
  hotel-review:
    source: Charming hotel, splendid views. One star deducted for ___.
    text: Bájos szálloda, pazar kilátás. Egy csillagot ___ miatt vontam le.
  confession:
    source: Forgive me, Father, for I have enjoyed ___.
    text: Atyám, vétkeztem. Jólesett ___.
  new-perfume:
    source: '*Indiscretion*: the new fragrance, with notes of sandalwood and ___.'
    text: '*Ballépés*, az új illat. Egy csepp szantálfa, egy csepp pézsma és ___.'
  minister-resigns:
    source: The Minister has resigned in order to devote more time to ___.
    text: A miniszter lemondott. Mint mondta, életében mostantól ___ lesz az első.
  no-guns:
    source: We have no bullets left, men. We shall have to rely on ___.
    text: 'Emberek, elfogyott a lőszer. Egyetlen fegyverünk maradt: ___.'
  annulment:
    source: On what grounds was the marriage annulled?
    text: Mi volt a válóok?
  coat-of-arms:
    source: Our coat of arms shows two lions recoiling from ___.
    text: Címerünkben két oroszlán hátrál ___ elől.
  children-today:
    source: Children today are soft. At their age, all I had was ___.
    text: Ezek a mai gyerekek! Nekünk csak ___ jutott, mégis ember lett belőlünk.
  fortune-teller:
    source: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
    text: Látok egy magas, barna idegent. Látok egy hosszú utat. És ez itt… jaj, lelkem, ez ___.
  french-word:
    source: The French, naturally, have a word for ___.
    text: Amit a francia szerelemnek hív, az mifelénk egyszerűen ___.
  family-christmas:
    source: It isn’t really Christmas until someone brings up ___.
    text: Nálunk addig nincs karácsony, amíg szóba nem kerül ___.
  dress-code:
    source: Dinner is at eight. Black tie. Guests are asked not to scream at the sight of ___.
    text: Vacsora nyolckor, frakkban. Kérjük, ne sikoltsanak, ha előkerül ___.
  nothing-to-declare:
    source: “Anything to declare, sir?” “Only ___.”
    text: |-
      – Van valami elvámolnivalója?
      – Csak ___.
  heaven:
    source: I have seen Heaven, and frankly I was not expecting ___.
    text: Jártam a mennyországban. Őszintén szólva nem hittem volna, hogy a kapuban ___ fogad majd.
  after-dark:
    source: What is twopence extra at Madame Fifi’s?
    text: Miért kell két korona felárat fizetni Fifi madámnál?
  gravestone:
    source: Here lies Sir Edmund, who thought he could handle ___.
    text: Itt nyugszik Ödön báró, aki azt hitte, ___ nem foghat ki rajta.
  finishing-school:
    source: At finishing school, a young lady learns to smile through ___.
    text: Egy jól nevelt úrilány ___ láttán is csak mosolyog.
  bedtime-story:
    source: And they all lived happily ever after, until the princess found out about ___.
    text: És boldogan éltek, amíg közbe nem jött ___.
  bank-manager:
    source: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
    text: Lássuk, jól értem-e, uram. Negyvenezer koronát kér, és a fedezet ___?
  royal-visit:
    source: The King will be here in five minutes! For God’s sake, do something about ___!
    text: Öt perc múlva itt a király! Az istenért, tűnjön már el innen ___!
  in-the-mood:
    source: Not tonight, Henry. I am still recovering from ___.
    text: Ma ne, Aladár. Teljesen kimerített ___.
  telegram:
    source: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
    text: MEGÉRKEZTEM STOP VOLT EGY KIS BAJ STOP ___ STOP ANYÁNAK NE SZÓLJ STOP
  dear-sir:
    source: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
    text: Tisztelt Szerkesztőség! Ötven éve járatom lapjukat, de ___ már több a soknál.
  village-fete:
    source: After last year, the village fête will have a separate tent for ___.
    text: A tavalyiakból okulva az idei falunapon ___ külön sátrat kap.
  stiff-upper-lip:
    source: What do the English have instead of therapy?
    text: Mi van a magyarnak pszichológus helyett?
  ghost-unfinished:
    source: Every night the Grey Lady walks these halls, complaining about ___.
    text: A vár fehér asszonya minden éjfélkor visszajár, és ___ miatt reklamál.
  royal-society:
    source: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
    text: Tekintetes Akadémia! Sikerült áramot fejlesztenem ___ segítségével.
  wine-tasting:
    source: Ah, the ’74. One sip and I am put in mind of ___.
    text: Á, a hetvennégyes tokaji! Barackos illat, a lecsengésben pedig ott van ___.
  first-sight:
    source: It was love at first sight. At second sight, I noticed ___.
    text: Szerelem volt első látásra. Másodikra már feltűnt ___.
  surrender-terms:
    source: The enemy held out for nine months. Then we threatened them with ___.
    text: 'A vár kilenc hónapig állta az ostromot. Aztán megérkezett az erősítés: ___.'
  honeymoon-short:
    source: Why are they back from the honeymoon already?
    text: Miért jöttek haza ilyen hamar a nászútról?
  best-man:
    source: I have known the groom for twenty years, and I have been asked not to mention ___.
    text: Húsz éve ismerem a vőlegényt, és megígértem neki, hogy ma nem lesz téma ___.
  the-talk:
    source: Sit down, my boy. You are of an age when you may start having thoughts about ___.
    text: Ülj le, fiam. A te korodban természetes, ha egyre jobban izgat ___.
  bring-a-mop:
    source: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
    text: Kérjük azt a tagtársat, akinek ___ szárad a lelkén, fáradjon a titkárságra. Felmosóval.
  knighthood:
    source: Arise, Sir Reginald! The nation will never forget ___, however hard it tries.
    text: Álljon fel, Rezső lovag! Nevéről a nemzetnek mindig ___ jut majd eszébe, sajnos.
  last-request:
    source: The condemned man declined a cigarette and asked instead for ___.
    text: Az elítélt nem kért cigarettát. Utolsó kívánsága ___ volt.
  upper-classes:
    source: What separates us from the animals?
    text: Mi különbözteti meg az embert az állattól?
  economies:
    source: Times are hard. We have sold the silver and sacked the cook, but I will not give up ___.
    text: Nehéz idők járnak. Az ezüstöt eladtuk, a szakácsot elküldtük, de ___ marad!
  captain-speaking:
    source: This is your captain. There is no cause for alarm, but has any passenger experience of ___?
    text: Itt a kapitány beszél. Aggodalomra semmi ok, de van a fedélzeten valaki, akinek szakterülete ___?
  tomb-opened:
    source: These hieroglyphs are quite clear. The Pharaoh was obsessed with ___.
    text: A hieroglifák egyértelműek. A fáraónak ___ volt a mániája.
  lowered-fan:
    source: She lowered her fan and whispered, “My husband refuses even to discuss ___.”
    text: 'Leeresztette legyezőjét, és azt súgta: „Az uramnál ___ szóba sem jöhet.”'
  midlife:
    source: Some men turn fifty and buy a yacht. Father has turned to ___.
    text: Más férfi ötvenévesen vitorlást vesz. Apának ___ kellett.
  charity-appeal:
    source: Just one shilling a month can provide a distressed aristocrat with ___.
    text: Adakozzon! Hadd legyen az elszegényedett grófoknak is elérhető ___.
  eleventh:
    source: There was an eleventh commandment, but Moses was rather fond of ___.
    text: Volt tizenegyedik parancsolat is, de Mózesnek gyengéje volt ___.
  not-angry:
    source: Your mother and I are not angry. We simply want to understand ___.
    text: 'Anyáddal nem haragszunk. Csak szeretnénk megérteni: miért éppen ___?'
  guests-leave:
    source: How does one get the last guests to leave?
    text: Mitől megy haza végre az utolsó vendég is?
  good-news:
    source: The good news is that the operation was a success. The bad news involves ___.
    text: A jó hír az, hogy a műtét sikerült. A rossz hír ___.
  reference:
    source: Mary was with us for six years. She is clean, punctual and no stranger to ___.
    text: Mariska hat évig szolgált nálunk. Tiszta, pontos, és nem áll tőle távol ___ sem.
  birthday-surprise:
    source: Keep your eyes shut, darling! You remember how you’ve always been curious about ___?
    text: Ne less, drágám! Ugye emlékszel, mennyire érdekelt mindig is ___?
  drunk-purchase:
    source: What seemed a marvellous idea after the third bottle?
    text: Mi tűnt remek ötletnek a harmadik üveg után?
  spy-talk:
    source: So, you refuse to talk. Igor! Introduce our guest to ___.
    text: Szóval nem beszél. Igor! Következzék ___!
  how-dare-you:
    source: I am appalled, sir, by ___[1]! Appalled! And what do you charge for ___[1]?
    text: Uram, ___[1] egyszerűen felháborító! Botrány! És mondja, mennyibe kerül ___[1]?
  family-ruin:
    source: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. But I have a system.
    text: Nagyapámat ___[1] vitte a sírba. Apámat is ___[1]. De nekem van egy módszerem.
  came-for:
    source: I married him for ___. I poisoned him because of ___.
    text: Annak idején ___ miatt mentem hozzá. Most ___ miatt mérgeztem meg.
  evening-programme:
    source: The evening began with ___ and ended, as the police report notes, with ___.
    text: Az est nyitánya ___ volt, a vége pedig, a rendőrségi jegyzőkönyv szerint, ___.
  old-remedy:
    source: Nanny always said there is no better cure for ___ than ___.
    text: 'Nagyanyám mindig mondta: ___ ellen legjobb orvosság ___.'
  fair-trade:
    source: Under the peace treaty, France gets ___ and we are left with ___.
    text: A békeszerződés értelmében a franciáké lesz ___, nekünk meg marad ___.
  in-the-dark:
    source: In the dark, Inspector, anyone might mistake ___ for ___.
    text: Felügyelő úr, a sötétben ___ pont olyan, mint ___.
  two-kinds:
    source: A gentleman may be forgiven ___, but never ___.
    text: Úriembernél ___ még bocsánatos bűn, de ___ soha.
  slippery-slope:
    source: If we allow ___, the next thing you know the servants will be demanding ___.
    text: Ha ma megengedett ___, holnap már a cselédnek is jár majd ___.
  tonights-lecture:
    source: In tonight’s lecture, the Professor will explain ___ with the aid of ___.
    text: 'A professzor úr mai előadásának tárgya ___. Szemléltetőeszköz: ___.'
  gift-exchange:
    source: For our anniversary I surprised her with ___. She retaliated with ___.
    text: Az évfordulónkra ___ volt az ajándékom. A feleségem bosszúja ___ lett.
  understudy:
    source: Owing to ___, tonight’s performance of *Hamlet* will be replaced by ___.
    text: A ma esti *Bánk bán* ___ miatt elmarad. Helyette ___ látható.
  three-acts:
    source: 'An opera in three acts: he falls in love with ___, is betrayed by ___ and dies of ___.'
    text: Az új opera hőse ___ iránt lángol, ___ miatt elbukik, és ___ végez vele.
  three-ages:
    source: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
    text: Ifjan ___ volt az álmom. Később ___ is megtette. Ma már csak ___ éltet.
  the-plan:
    source: The plan is simple. I distract the guards with ___, you threaten the manager with ___, and we blame it all on ___.
    text: A terv egyszerű. Az őrök figyelmét ___ tereli el, a széfet ___ nyitja ki, a bűnbak pedig ___ lesz.
strings:
  motto:
    source: A game for people who should know better
    text: Játék azoknak, akiknek lehetne több eszük
  blurb:
    source: One member asks a delicate question. The rest give answers that would get them thrown out of any decent club. The worst of you wins.
    text: Az egyik tag feltesz egy kényes kérdést. A többiek olyat felelnek, amiért minden tisztes kaszinóból kitiltanák őket. A legelvetemültebb nyer.
  colophon:
    source: An unofficial edition, with original text and art. For adults. The Committee accepts no responsibility for anything said after the port.
    text: Nem hivatalos kiadás, saját szöveggel és rajzokkal. Felnőtteknek. A konyak után elhangzottakért a Választmány nem vállal felelősséget.
