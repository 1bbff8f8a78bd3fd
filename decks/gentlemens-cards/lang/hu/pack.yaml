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
    text: Egy dacból elkövetett halál.
    keyword: dac
  handshake:
    source: A firm handshake in lieu of a childhood.
    text: Apánk gyerekkorpótló kézfogása.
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
    text: Fél zokni langyos tejberizs.
    keyword: zokni
  bishop:
    source: The bishop’s safe word.
    text: Püspök urunk bolyhos bilincse.
    keyword: püspök
  wheelbarrow:
    source: The vicar, in a wheelbarrow.
    text: Egy talicskányi plébános.
    keyword: talicska
  belt:
    source: Undoing one’s belt at the table.
    text: Apa kicsatolt nadrágszíja.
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
    text: Egy angolvécéért kötött frigy.
    keyword: angolvécé
  treason:
    source: Light treason.
    text: Csipetnyi hazaárulás.
    keyword: hazaárulás
  fart:
    source: A fart of real authority.
    text: Nagyapa tekintélyes fingja.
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
    text: Három hét mosdatlanság.
    keyword: mosdatlanság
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
    text: Két adag telezokogott somlói.
    keyword: somlói
  horse:
    source: A horse that knows too much.
    text: Egy túl sokat tudó ló.
    keyword: ló
  bagpipes:
    source: Unsolicited bagpipes.
    text: Némi kéretlen dudaszó.
    keyword: duda
  grudge:
    source: A goose with a grudge.
    text: Egy haragtartó gúnár.
    keyword: gúnár
  aunts:
    source: Aunts, in formation.
    text: Hat harcedzett nagynéni.
    keyword: harcedzett
  arsenic:
    source: Just a splash of arsenic.
    text: Leheletnyi arzén.
    keyword: arzén
  nipple:
    source: The nipple of a retired judge.
    text: Két nyugalmazott bírói mellbimbó.
    keyword: mellbimbó
  servants:
    source: Getting the servants to do it.
    text: A cselédre bízott nászéjszaka.
    keyword: cseléd
  ham:
    source: Pocket ham.
    text: Húsz deka zsebsonka.
    keyword: zsebsonka
  scar:
    source: Showing everyone the scar.
    text: Nagybátyánk körbemutogatott hege.
    keyword: heg
  funnel:
    source: Three men and a funnel.
    text: Három férfi meg egy tölcsér.
    keyword: tölcsér
  executioner:
    source: Making small talk with the executioner.
    text: Pár hóhérral váltott kedves szó.
    keyword: hóhér
  orgy:
    source: An orgy with a seating plan.
    text: Egy ültetőkártyás orgia.
    keyword: orgia
  dog:
    source: Whatever the dog has in its mouth.
    text: Kutyánk szájának tartalma.
    keyword: kutya
  belgium:
    source: Belgium.
    text: Belgium.
    keyword: Belgium
  soup:
    source: A moustache that smells of another man’s soup.
    text: Egy idegen levestől nedves bajusz.
    keyword: bajusz
  favourite:
    source: Not being the favourite.
    text: Anyánk második kedvence.
    keyword: kedvenc
  lunch:
    source: Faking one’s death to get out of lunch.
    text: Egy ebéd elől színlelt halál.
    keyword: ebéd
  spurs:
    source: Spurs, in bed.
    text: Az ágyban is viselt sarkantyú.
    keyword: sarkantyú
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
    text: A távolról szemlélt nyomor.
    keyword: nyomor
  head:
    source: A second, smaller head.
    text: Egy második, kisebb fej.
    keyword: fej
  ladle:
    source: A ladle, used in anger.
    text: Mama harci merőkanala.
    keyword: merőkanál
  ferret:
    source: A ferret in each trouser leg.
    text: Két nadrágba bújt görény.
    keyword: görény
  mummy:
    source: Calling the judge “Mummy”.
    text: A bíró úr véletlen leanyucizása.
    keyword: bíró
  leeches:
    source: Leeches, and plenty of them.
    text: Két marék pióca.
    keyword: pióca
  applause:
    source: Premature applause.
    text: A korai taps.
    keyword: taps
  flush:
    source: The flush that only makes the water rise.
    text: Az öblítésre emelkedő vízszint.
    keyword: öblítés
  third-funeral:
    source: Grandfather’s third funeral.
    text: Nagyapa harmadik temetése.
    keyword: temetés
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
    text: Egy óvodás kártyakövetelése.
    keyword: óvodás
  knuckledusters:
    source: Grandmother’s knuckledusters.
    text: Nagymama ólmosbotja.
    keyword: ólmosbot
  cheese:
    source: Cheese that has started to move.
    text: Húsz deka útnak indult sajt.
    keyword: sajt
  dignity:
    source: Falling downstairs with dignity.
    text: A méltósággal viselt hasra esés.
    keyword: méltóság
  lawn:
    source: Staying together for the sake of the lawn.
    text: A gyep kedvéért tűrt házasság.
    keyword: gyep
  duel:
    source: A duel between two very poor shots.
    text: Két rövidlátó párbaja.
    keyword: párbaj
  leap-years:
    source: Marital relations, in leap years.
    text: Négyévi egy házasélet.
    keyword: házasélet
  rummage:
    source: A quick rummage.
    text: Némi gyors kotorászás.
    keyword: kotorászás
  gardener:
    source: Taking the gardener by surprise.
    text: A kertész lerohanása.
    keyword: kertész
  sulking:
    source: Forty years of sulking.
    text: Negyven év duzzogás.
    keyword: duzzogás
  cathedral:
    source: A slightly stolen cathedral.
    text: Egy alig lopott székesegyház.
    keyword: székesegyház
  dodo:
    source: The last dodo, in a white wine sauce.
    text: Az utolsó dodó paprikása.
    keyword: dodó
  porridge:
    source: Load-bearing porridge.
    text: Némi teherhordó tejbegríz.
    keyword: tejbegríz
  ghost:
    source: A ghost who only haunts the lavatory.
    text: Kastélyunk budiszelleme.
    keyword: budi
  stupidity:
    source: Inherited stupidity.
    text: Hét nemzedék ostobasága.
    keyword: ostobaság
  swan:
    source: A swan with nothing left to lose.
    text: Egy mindenre elszánt hattyú.
    keyword: hattyú
  coup:
    source: A coup, close family only.
    text: Egy szűk körű családi puccs.
    keyword: puccs
  chastity:
    source: A chastity belt with nine spare keys.
    text: Az erényöv kilenc pótkulcsa.
    keyword: erényöv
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
    text: Szekrényünk hurutos köhögése.
    keyword: szekrény
  poetry:
    source: Poetry, at gunpoint.
    text: Két óra fegyveres szavalóest.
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
    text: Három reggeli pálinka.
    keyword: pálinka
  cricket:
    source: Pretending to understand cricket.
    text: Némi színlelt ultitudás.
    keyword: ulti
  uncle:
    source: An unexploded uncle.
    text: Egy fel nem robbant nagybácsi.
    keyword: nagybácsi
  pig:
    source: A pig in a position of trust.
    text: Egy cégjegyzésre jogosult disznó.
    keyword: disznó
  corset:
    source: Loosening the corset and injuring a bystander.
    text: Egy háromsérültes fűzőszakadás.
    keyword: fűző
  threesome:
    source: A threesome that is mostly waiting.
    text: Egy sorban állós édes hármas.
    keyword: hármas
  sausage:
    source: A sausage of unknown parentage.
    text: Fél pár apátlan kolbász.
    keyword: kolbász
  conspiracy:
    source: Being left out of the conspiracy.
    text: Mások jól haladó összeesküvése.
    keyword: összeesküvés
  grief:
    source: Tax-deductible grief.
    text: Némi adóból leírható gyász.
    keyword: gyász
  archduke:
    source: The Archduke’s little problem.
    text: Őfensége aprócska problémája.
    keyword: probléma
  stomach:
    source: Holding in one’s stomach since 1887.
    text: Apa kiegyezés óta behúzott hasa.
    keyword: has
  spies:
    source: Mother’s spies.
    text: Anyuka besúgóhálózata.
    keyword: besúgó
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
    text: Egy rossz helyre tévedt angolna.
    keyword: angolna
  midwife:
    source: Tipping the midwife to put it back.
    text: A bába visszarakási díja.
    keyword: bába
  grave:
    source: Amateur grave-robbing.
    text: A műkedvelő sírrablás.
    keyword: sírrablás
  orphan:
    source: Using an orphan to test the ice.
    text: Az árvával végzett jégpróba.
    keyword: árva
  slap:
    source: A slap long overdue.
    text: Egy régóta érő pofon.
    keyword: pofon
  broth:
    source: Broth, by post.
    text: Két liter postázott húsleves.
    keyword: húsleves
  nude:
    source: Sending a nude, in oils.
    text: Egy kéretlen, olajba festett önakt.
    keyword: önakt
  wig:
    source: A wig making its own way home.
    text: Nagyapa hazataláló parókája.
    keyword: paróka
  beard:
    source: A beard with tenants.
    text: Nagyapa lakott szakálla.
    keyword: szakáll
  tongue:
    source: Too much tongue.
    text: Túl sok nyelv.
    keyword: nyelv
  postman:
    source: A strong resemblance to the postman.
    text: Némi postásra ütő vonás.
    keyword: postás
  god:
    source: A strongly worded letter to God.
    text: Egy Istennek címzett panaszlevél.
    keyword: Isten
  fleas:
    source: Pedigree fleas.
    text: Néhány törzskönyvezett bolha.
    keyword: bolha
  custard:
    source: Custard, under pressure.
    text: Tíz liter nagynyomású madártej.
    keyword: madártej
  moat:
    source: The moat, after a hot week.
    text: Várárkunk augusztusi illata.
    keyword: várárok
  butler:
    source: A butler who has seen it all and drawn diagrams.
    text: Komornyikunk titkos ábragyűjteménye.
    keyword: komornyik
  bucket:
    source: Whatever was in that bucket.
    text: A vödör egykori tartalma.
    keyword: vödör
  fainting:
    source: Recreational fainting.
    text: Némi hobbiájulás.
    keyword: ájulás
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
    text: Megint elszabadult nagyapánk.
    keyword: elszabadul
  war:
    source: A small war, somewhere warm.
    text: Egy jó klímájú kis háború.
    keyword: háború
  biscuits:
    source: The other, better biscuits.
    text: Nagyi dugi zserbója.
    keyword: zserbó
  marmalade:
    source: Emergency marmalade.
    text: Két üveg vésztartalék lekvár.
    keyword: lekvár
  dowager:
    source: The dowager’s tattoo.
    text: Özvegy grófnénk tetoválása.
    keyword: tetoválás
  spaniel:
    source: Blaming the spaniel.
    text: A vizslára fogott szellentés.
    keyword: vizsla
  piano:
    source: A piano, arriving from above.
    text: Egy felülről érkező zongora.
    keyword: zongora
  trapdoor:
    source: A trapdoor for guests.
    text: Egy vendégváró farkasverem.
    keyword: farkasverem
  bed:
    source: Shouting one’s own name in bed.
    text: A saját nevét sikoltó férj.
    keyword: sikolt
  indigestion:
    source: Love, or possibly indigestion.
    text: A szerelemnek hitt gyomorrontás.
    keyword: gyomorrontás
  buried:
    source: Being buried alive and not wanting to make a fuss.
    text: Egy zokszó nélküli élve temetés.
    keyword: zokszó
  crumpet:
    source: Forbidden crumpet.
    text: A tiltott bukta.
    keyword: bukta
  work:
    source: An honest day’s work.
    text: Nyolc óra tisztességes munka.
    keyword: munka
  bathwater:
    source: Two inches of tepid bathwater, shared.
    text: Kétujjnyi langyos, közös fürdővíz.
    keyword: fürdővíz
  walrus:
    source: A walrus in the prime of life.
    text: Egy java korabeli rozmár.
    keyword: rozmár
  garters:
    source: The Chancellor’s garters.
    text: Őméltósága harisnyakötője.
    keyword: harisnyakötő
  wedding-cake:
    source: Sitting on the wedding cake.
    text: Egy ülepmintás esküvői torta.
    keyword: torta
  bereaved:
    source: Winking at the bereaved.
    text: Pár ravatalozói kacsintás.
    keyword: kacsintás
  stain:
    source: The stain shaped like Portugal.
    text: A Portugália alakú folt.
    keyword: folt
  speech:
    source: A speech by the bride’s first husband.
    text: Az előző férj pohárköszöntője.
    keyword: pohárköszöntő
  parachute:
    source: A hand-knitted parachute.
    text: Nagymama horgolt ejtőernyője.
    keyword: ejtőernyő
  buffet:
    source: Elbowing a pensioner at the buffet.
    text: Három lekönyökölt nyugdíjas.
    keyword: nyugdíjas
  spanking:
    source: Medicinal spanking.
    text: Tíz alkalom gyógyfenekelés.
    keyword: gyógyfenekelés
  evidence:
    source: Eating the evidence, with mustard.
    text: A mustárral elfogyasztott bűnjel.
    keyword: bűnjel
  lubricant:
    source: Lubricant.
    text: Fél liter síkosító.
    keyword: síkosító
  monocle:
    source: A monocle for each eye.
    text: A kétszemes monokli.
    keyword: monokli
  neighbours:
    source: The neighbours, thriving.
    text: Szomszédunk makkegészséges tehene.
    keyword: szomszéd
  armour:
    source: Getting stuck in a suit of armour and needing the loo.
    text: Egy páncélban ránk törő szükség.
    keyword: páncél
  nanny:
    source: Nanny’s left hook.
    text: Dadus balhorga.
    keyword: dadus
  brain:
    source: The family brain cell.
    text: Családunk egyetlen agysejtje.
    keyword: agysejt
  hen:
    source: A hen with a law degree.
    text: Egy jogot végzett tyúk.
    keyword: tyúk
  kiss:
    source: A long, damp kiss from a relative.
    text: Nagynénénk nyirkos puszija.
    keyword: puszi
  plaster:
    source: The Kama Sutra and six weeks in plaster.
    text: Egy gipsszel végződő pásztoróra.
    keyword: gipsz
  access:
    source: Rear access.
    text: A hátsó bejárat.
    keyword: bejárat
  tapeworm:
    source: The tapeworm, whose name is Gerald.
    text: Dezső, a galandféreg.
    keyword: Dezső
  navel:
    source: Things found in the navel.
    text: Három köldöklelet.
    keyword: köldök
  yodelling:
    source: Yodelling at the crucial moment.
    text: Egy rosszkor kitörő jódli.
    keyword: jódli
  coffin:
    source: A coffin that is slightly too short.
    text: Egy picit rövid koporsó.
    keyword: koporsó
  cowardice:
    source: Plain, old-fashioned cowardice.
    text: Némi jó öreg gyávaság.
    keyword: gyávaság
  pelvis:
    source: A pelvis with a mind of its own.
    text: Egy önálló életre kelt altest.
    keyword: altest
  hair:
    source: Hair in new and disappointing places.
    text: Új tájakat hódító szőrzetünk.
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
    text: Más naplójának kijavítása.
    keyword: napló
  dandruff:
    source: Dandruff, in drifts.
    text: Fél méter frissen hullott korpa.
    keyword: korpa
  village:
    source: The village idiot’s less gifted brother.
    text: A falu bolondjának butább öccse.
    keyword: bolond
  bribe:
    source: Bribing the dog.
    text: A házőrző kenőpénze.
    keyword: kenőpénz
  parrot:
    source: A parrot that does both voices.
    text: Egy két hangon nyögő papagáj.
    keyword: papagáj
  wonderful:
    source: An ex, looking wonderful.
    text: Ragyogó formában lévő exünk.
    keyword: ex
  band:
    source: A brass band, lying in wait.
    text: Egy lesben álló rezesbanda.
    keyword: rezesbanda
  laugh:
    source: Grandmother’s filthy laugh.
    text: Dédi mocskos röhögése.
    keyword: dédi
  admiral:
    source: The Admiral, fully inflated.
    text: A keményre fújt tengernagy.
    keyword: tengernagy
  bowels:
    source: Talking about one’s bowels.
    text: Nagyapa napi székletjelentése.
    keyword: székletjelentés
  long-johns:
    source: Long johns that stand up by themselves.
    text: Apa magától megálló kapcája.
    keyword: kapca
  blancmange:
    source: A bottom like a dropped blancmange.
    text: Egy leejtett krémes formájú ülep.
    keyword: ülep
  cannon:
    source: A cannon, for indoor use.
    text: Egy beltéri ágyú.
    keyword: ágyú
  orgasm:
    source: A twenty-one-gun orgasm.
    text: Egy díszsortüzes orgazmus.
    keyword: orgazmus
  prunes:
    source: Prunes, and their consequences.
    text: Két kiló aszalt szilva utóélete.
    keyword: szilva
  archery:
    source: Drunk archery.
    text: Az ittas hátrafelé nyilazás.
    keyword: nyilazás
  goat:
    source: Losing an argument to a goat.
    text: Egy kecskétől elvesztett vita.
    keyword: kecske
  navy:
    source: A very close friend from the Navy.
    text: Apa nagyon jó katonacimborája.
    keyword: katonacimbora
  mourning:
    source: Competitive mourning.
    text: A versenyszerű siratás.
    keyword: siratás
  shrub:
    source: A tax inspector disguised as a shrub.
    text: Egy bokornak öltözött finánc.
    keyword: finánc
  milked:
    source: Being milked.
    text: A hajnali fejés.
    keyword: fejés
  haunted:
    source: A haunted bidet.
    text: Egy elátkozott bidé.
    keyword: bidé
  elephant:
    source: Mislaying the elephant.
    text: Valaki elkallódott elefántja.
    keyword: elefánt
  fruitcake:
    source: Pre-war fruitcake.
    text: Két rúd háború előtti bejgli.
    keyword: bejgli
  lard:
    source: Lard.
    text: Öt kiló disznózsír.
    keyword: disznózsír
  hug:
    source: A hug, God forbid.
    text: Egy kivédhetetlen ölelés.
    keyword: ölelés
  oysters:
    source: Twelve oysters, one of them evil.
    text: Tizenegy jó és egy gonosz osztriga.
    keyword: osztriga
  nap:
    source: A nap of national importance.
    text: Egy nemzetstratégiai szundítás.
    keyword: szundítás
  peasants:
    source: The peasants, approaching with torches.
    text: Ötszáz kaszás paraszt.
    keyword: kasza
  hamster:
    source: Sitting on what used to be a hamster.
    text: Néhai, kilapult hörcsögünk.
    keyword: hörcsög
  portrait:
    source: A portrait that is cruelly accurate.
    text: Egy kegyetlenül élethű arckép.
    keyword: arckép
  hanging:
    source: Hanging, followed by light refreshments.
    text: Egy állófogadásos akasztás.
    keyword: akasztás
  kissing:
    source: Kissing with the eyes wide open.
    text: A tágra nyílt szemű csókolózás.
    keyword: csókolózás
  childbirth:
    source: Explaining childbirth to a mother of nine.
    text: Egy agglegény szülési kisokosa.
    keyword: szülés
  toe:
    source: A toe in the teapot.
    text: Valaki teában úszó lábujja.
    keyword: lábujj
  testicle:
    source: One testicle, in a presentation case.
    text: Fél pár díszdobozos here.
    keyword: díszdoboz
  wasps:
    source: Dancing like a man full of wasps.
    text: Három gatyába szorult darázs.
    keyword: darázs
  duke:
    source: Being sat on by a duke.
    text: Egy herceg teljes testsúlya.
    keyword: testsúly
  instructor:
    source: The wife’s fencing instructor.
    text: Őnagysága vívómestere.
    keyword: vívómester
  octopus:
    source: An octopus with wandering hands.
    text: Egy tapizós polip.
    keyword: polip
  frenchmen:
    source: Unsupervised Frenchmen.
    text: Négy felügyelet nélküli francia.
    keyword: francia
  maud:
    source: Aunt Maud, at full volume.
    text: Gizi néni teljes hangereje.
    keyword: Gizi néni
  corpse:
    source: Wearing the same dress as the corpse.
    text: Az elhunytéval megegyező ruha.
    keyword: elhunyt
  gravel:
    source: Gravel, as a treat.
    text: Három szem jutalomkavics.
    keyword: kavics
  tantrum:
    source: A tantrum in Latin.
    text: Egy latin nyelvű hiszti.
    keyword: hiszti
  appendage:
    source: Saluting with the wrong appendage.
    text: Egy kéz nélküli tisztelgés.
    keyword: tisztelgés
  honeymoon:
    source: The honeymoon, with Mother.
    text: Két hét mamás nászút.
    keyword: nászút
  tuba:
    source: Quietly being sick in a tuba.
    text: Egy diszkréten telehányt tuba.
    keyword: tuba
  sofa:
    source: The sofa that ate the piano tuner.
    text: Egy emberevő rekamié.
    keyword: rekamié
  cannibalism:
    source: Mild cannibalism.
    text: Némi enyhe emberevés.
    keyword: emberevés
  doctor:
    source: A doctor calling the other doctors in to look.
    text: Egy kollégáit odacsődítő orvos.
    keyword: orvos
  giggles:
    source: Getting the giggles at the inquest.
    text: A halottszemlén kitörő vihogás.
    keyword: vihogás
  haemorrhoids:
    source: Seven generations of haemorrhoids.
    text: Őseink aranyere.
    keyword: aranyér
  breeches:
    source: White breeches and a bad prawn.
    text: Apa hajdan fehér pantallója.
    keyword: pantalló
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
    text: Egyetlen, összefüggő szemöldök.
    keyword: szemöldök
  hose:
    source: Six feet of rubber hose.
    text: Két méter slag.
    keyword: slag
  sensible:
    source: Putting the baby down somewhere sensible and forgetting where.
    text: A kisbaba jó helyre elrakása.
    keyword: kisbaba
  bathroom:
    source: Crying in the good bathroom.
    text: Egy tisztaszobai sírógörcs.
    keyword: tisztaszoba
  visitors:
    source: Hiding from visitors.
    text: Három óra vendégek előli bujkálás.
    keyword: vendég
  democracy:
    source: Democracy, in moderation.
    text: Módjával adagolt demokráciánk.
    keyword: demokrácia
  curate:
    source: Wrestling a curate for the last potato.
    text: Egy gombócért birkózó káplán.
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
  gnat:
    source: Surrendering to a gnat.
    text: Egy szúnyog előtti fegyverletétel.
    keyword: szúnyog
  hiccups:
    source: The hiccups, on one’s deathbed.
    text: Némi halálos ágyi csuklás.
    keyword: csuklás
  condom:
    source: A much-darned condom.
    text: Nagyapa stoppolt óvszere.
    keyword: óvszer
  badger:
    source: A badger in the marital bed.
    text: Hitvesi ágyunk borza.
    keyword: borz
  groin:
    source: Groin trouble.
    text: Egy makacs ágyéktáji bántalom.
    keyword: ágyék
  accountant:
    source: Hunting the accountant for a change.
    text: Az őszi könyvelővadászat.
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
    text: Nagyapa utántöltött urnája.
    keyword: urna
  cabbage:
    source: Cabbage, remembered at midnight.
    text: Három tányér visszajáró babfőzelék.
    keyword: babfőzelék
  king:
    source: The King’s spare leg.
    text: Őfelsége pótlába.
    keyword: pótláb
  grandchildren:
    source: Liking the dog more than the grandchildren.
    text: Nagyi első számú unokája, a tacskó.
    keyword: tacskó
  verruca:
    source: The Emperor’s verruca.
    text: Ferenc József tyúkszeme.
    keyword: tyúkszem
  kipper:
    source: Slapping a stranger with a kipper.
    text: Két ponttyal adott pofon.
    keyword: ponty
  leather:
    source: The sound of two thighs leaving a leather armchair.
    text: Két bőrfotelről leváló comb.
    keyword: bőrfotel
  waistcoat:
    source: A waistcoat under intolerable strain.
    text: Apa utolsó, hős mellénygombja.
    keyword: mellény
  husbands:
    source: Decorative husbands.
    text: A díszférj.
    keyword: díszférj
  smell:
    source: The smell in the east wing.
    text: A keleti szárny bűze.
    keyword: bűz
  party:
    source: Climbing out of the window of one’s own party.
    text: Az ablakon át szökő házigazda.
    keyword: házigazda
  tortoise:
    source: A tortoise that has outlived four masters and wants a fifth.
    text: Egy négy gazdát túlélt teknős.
    keyword: teknős
  cheeseboard:
    source: Eloping with the cheeseboard.
    text: A hidegtál megszöktetése.
    keyword: hidegtál
  pudding:
    source: A pudding that fights back.
    text: Egy harcias mákos guba.
    keyword: guba
  chamber:
    source: The chamber pot, at capacity.
    text: Nagyapa csordultig telt bilije.
    keyword: bili
  ancestor:
    source: A stuffed ancestor.
    text: Ükapánk kitömött példánya.
    keyword: ükapa
  accuracy:
    source: Peeing with tremendous accuracy.
    text: A hajszálpontos célba pisilés.
    keyword: pisilés
  inheritance:
    source: An inheritance consisting entirely of owls.
    text: Negyven örökölt bagoly.
    keyword: bagoly
  special:
    source: Father’s special trousers.
    text: Apa ünneplő bőrgatyája.
    keyword: bőrgatya
  underwear:
    source: Sensible underwear.
    text: Nagyi vesevédő bugyija.
    keyword: bugyi
  sherry:
    source: Sherry, intravenously.
    text: Két deci intravénás tokaji.
    keyword: tokaji
  blackmail:
    source: Blackmail, beautifully handwritten.
    text: Három gyöngybetűs zsarolólevél.
    keyword: zsarolólevél
  pony:
    source: Mounting the wrong end of the pony.
    text: A rossz végén megült póni.
    keyword: póni
  seagulls:
    source: Organised seagulls.
    text: A balatoni sirálymaffia.
    keyword: sirály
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
    text: Nagymama Raoulja.
    keyword: Raoul
  die:
    source: Waiting for someone to die.
    text: Negyven év eltartási szerződés.
    keyword: szerződés
  toast:
    source: Cold toast and resentment.
    text: Némi hideg leves és szemrehányás.
    keyword: szemrehányás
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
  jam:
    source: A will written in jam.
    text: Dédapa lekvárral írt végrendelete.
    keyword: végrendelet
  affair:
    source: An affair so dull that nobody will gossip about it.
    text: Egy pletykának is unalmas viszony.
    keyword: viszony
  chutney:
    source: Grandmother’s chutney, now unstable.
    text: Nagyi élesített befőttje.
    keyword: befőtt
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
    text: Egy mocskos szájú asztaltáncoltatás.
    keyword: asztaltáncoltatás
  hired:
    source: Friends, hired.
    text: Két órabéres jó barát.
    keyword: barát
  plumber:
    source: The plumber’s sharp intake of breath.
    text: Vízszerelőnk fejcsóválása.
    keyword: vízszerelő
  widowhood:
    source: Do-it-yourself widowhood.
    text: A házilag siettetett özvegység.
    keyword: özvegység
  donkey:
    source: A donkey with seniority.
    text: Hivatalunk rangidős szamara.
    keyword: szamár
  ladder:
    source: An admirer with a ladder.
    text: Egy létrával felszerelt hódoló.
    keyword: létra
  bastard:
    source: The bastard, home for Christmas.
    text: Apa ötvenéves zabigyereke.
    keyword: zabigyerek
  knees:
    source: Knees like two angry turnips.
    text: Két mérges karalábé formájú térd.
    keyword: karalábé
  hermit:
    source: Keeping a hermit for tax purposes.
    text: Egy adóból leírt remete.
    keyword: remete
  sneeze:
    source: A sneeze with a full mouth.
    text: A teli szájas tüsszentés.
    keyword: tüsszentés
  tights:
    source: Ceremonial tights.
    text: Apa ünnepi neccharisnyája.
    keyword: neccharisnya
  mayor:
    source: Getting the Mayor down from the roof.
    text: A tetőn rekedt polgármester.
    keyword: polgármester
  cellar:
    source: The cellar, and those who live there.
    text: Pincénk és annak lakossága.
    keyword: pince
  bear:
    source: A bear, acting on instructions.
    text: Egy parancsra cselekvő medve.
    keyword: medve
  adultery:
    source: Adultery, with a packed lunch.
    text: Egy uzsonnás házasságtörés.
    keyword: házasságtörés
  bald:
    source: Going bald in a single afternoon.
    text: Egy délutánnyi megkopaszodás.
    keyword: kopaszodás
  enema:
    source: An enema for the road.
    text: Egy útravaló beöntés.
    keyword: beöntés
  choir:
    source: The choir, drunk.
    text: Húsz tökrészeg dalárdista.
    keyword: dalárda
  moaning:
    source: The wrong sort of moaning.
    text: Némi félreérthető nyögdécselés.
    keyword: nyögdécselés
  opium:
    source: Socially acceptable opium.
    text: Szalonképes mennyiségű ópium.
    keyword: ópium
  father:
    source: Becoming one’s father.
    text: Tükörből visszanéző apánk.
    keyword: apa
  tweed:
    source: Tweed, next to the skin.
    text: A csupasz bőrön hordott suba.
    keyword: suba
  punch:
    source: A glass eye in the punch.
    text: Valaki bóléba esett üvegszeme.
    keyword: üvegszem
  patience:
    source: Cheating at patience and losing.
    text: A csalva is elvesztett pasziánsz.
    keyword: pasziánsz
  ransom:
    source: A ransom the family considers a bit steep.
    text: Egy kissé sokallt váltságdíj.
    keyword: váltságdíj
  convent:
    source: Sleepwalking into the convent, again.
    text: Egy zárdában végződő alvajárás.
    keyword: zárda
  egg:
    source: An egg, produced from nowhere.
    text: Három rejtélyes eredetű tojás.
    keyword: tojás
  whist:
    source: Strip whist.
    text: Három parti vetkőzős snapszer.
    keyword: snapszer
  bride:
    source: The bride, accelerating.
    text: Az egyre gyorsuló menyasszony.
    keyword: menyasszony
  balloon:
    source: Two idiots and a balloon.
    text: Két tökfilkó meg egy léghajó.
    keyword: léghajó
  railings:
    source: Getting one’s head stuck in the railings.
    text: A kerítésbe szorult alispán.
    keyword: kerítés
  seduction:
    source: Putting one’s back out during the seduction.
    text: A csábítás közben beálló derék.
    keyword: csábítás
  hedgehog:
    source: A hedgehog, mistaken for the sponge.
    text: Egy szivacsnak nézett sün.
    keyword: sün
  borrowed:
    source: Returning a borrowed husband in poor condition.
    text: Egy viseltes kölcsönférj.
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
    text: Két óra kötelező jókedv.
    keyword: jókedv
  cook:
    source: The cook’s missing bandage.
    text: Szakácsnőnk eltűnt sebtapasza.
    keyword: sebtapasz
  peacock:
    source: A peacock, screaming.
    text: Egy üvöltő páva.
    keyword: páva
  bigamy:
    source: Bigamy, through absent-mindedness.
    text: Némi szórakozott bigámia.
    keyword: bigámia
  toenails:
    source: A jar of toenails, labelled by year.
    text: Harminc évjárat eltett lábköröm.
    keyword: lábköröm
  varnish:
    source: Breath that strips varnish.
    text: Lajos bácsi festékmaró lehelete.
    keyword: Lajos bácsi
  rematch:
    source: Losing to a six-year-old and demanding a rematch.
    text: Egy hatévestől követelt visszavágó.
    keyword: visszavágó
  scotsmen:
    source: Four Scotsmen and a gust of wind.
    text: Négy skót meg egy széllökés.
    keyword: skót
  soprano:
    source: A soprano, at close range.
    text: Egy közelről leadott magas cé.
    keyword: magas cé
  view:
    source: A shallow grave with a lovely view.
    text: Egy sekély, de panorámás sír.
    keyword: panoráma
  banquet:
    source: A banquet, now in its third week.
    text: Három hét lakodalom.
    keyword: lakodalom
  cow:
    source: The upstairs cow.
    text: Az emeleti tehén.
    keyword: emelet
  letter:
    source: A love letter addressed “To whom it may concern”.
    text: Egy „Tisztelt Cím!” szerelmeslevél.
    keyword: szerelmeslevél
  toothbrush:
    source: Sharing a toothbrush.
    text: A közös fogkefe.
    keyword: fogkefe
  undertaker:
    source: The undertaker, looking one up and down.
    text: Egy minket méregető sírásó.
    keyword: sírásó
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
    text: Két marék ömlesztett puskapor.
    keyword: puskapor
  sheep:
    source: A sheep with bedroom eyes.
    text: Egy kihívó tekintetű birka.
    keyword: birka
  turnips:
    source: Counterfeit turnips.
    text: Két zsák hamisított tarlórépa.
    keyword: tarlórépa
  jelly:
    source: Jelly, trembling with anticipation.
    text: Az izgalomtól remegő kocsonya.
    keyword: kocsonya
  jog:
    source: Paying a man to jog on one’s behalf.
    text: Helyettünk kocogó napszámosunk.
    keyword: napszámos
  bosom:
    source: A bosom that enters the room first.
    text: Egy előre érkező kebel.
    keyword: kebel
  suppository:
    source: A suppository the size of a pear.
    text: Egy vilmoskörte méretű kúp.
    keyword: kúp
  clock:
    source: Living in the grandfather clock.
    text: Az ingaórában lakó sógor.
    keyword: ingaóra
  faking:
    source: Faking it, in French.
    text: Némi franciául színlelt gyönyör.
    keyword: gyönyör
  dentist:
    source: The dentist’s knee on one’s chest.
    text: Fogorvosunk ránk nehezedő térde.
    keyword: fogorvos
  married:
    source: Waking up married.
    text: Egy reggelre termett jegygyűrű.
    keyword: jegygyűrű
  handkerchiefs:
    source: Slightly used handkerchiefs.
    text: Hat alig használt zsebkendő.
    keyword: zsebkendő
  wind:
    source: Wind, trapped since the coronation.
    text: A koronázás óta bent rekedt szél.
    keyword: koronázás
  knitting:
    source: Knitting, with menaces.
    text: Nagymama fenyegető kötögetése.
    keyword: kötögetés
  cat:
    source: The cat’s open contempt.
    text: Macskánk leplezetlen megvetése.
    keyword: macska
  celibacy:
    source: Celibacy, not by choice.
    text: Negyven év önhibán kívüli szüzesség.
    keyword: szüzesség
  warning:
    source: Bending over without warning.
    text: A figyelmeztetés nélküli lehajolás.
    keyword: lehajolás
  funeral:
    source: Overtaking the funeral on a bend.
    text: Egy gyászmenet megelőzése.
    keyword: gyászmenet
  codpiece:
    source: A codpiece full of loose change.
    text: Egy apróval kitömött huszárnadrág.
    keyword: huszárnadrág
  audibly:
    source: Suffering, audibly.
    text: Anyánk jól hallható néma szenvedése.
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
    text: Egy hitelező ihlette névadás.
    keyword: hitelező
  ostrich:
    source: An ostrich in a confined space.
    text: Egy szűk helyre zárt strucc.
    keyword: strucc
  brothel:
    source: Forgetting why one came into the brothel.
    text: Egy bordélybeli emlékezetkiesés.
    keyword: bordély
  cake:
    source: Ill-gotten cake.
    text: Hat szelet lopott dobostorta.
    keyword: dobostorta
  viscount:
    source: Being bitten by a viscount.
    text: Egy veszett őrgróf harapása.
    keyword: őrgróf
  arson:
    source: Arson, as a hint.
    text: Némi célzásértékű gyújtogatás.
    keyword: gyújtogatás
  asked:
    source: Undressing at the doctor’s when nobody asked.
    text: Egy szemészeti vetkőzés.
    keyword: vetkőzés
  tripe:
    source: Tripe surprise.
    text: Séfünk meglepetéspacalja.
    keyword: pacal
  science:
    source: Selling Grandmother to science, slightly early.
    text: Tudománynak eladott nagymamánk.
    keyword: tudomány
  snoring:
    source: Face-down snoring.
    text: Némi levesbe fojtott horkolás.
    keyword: horkolás
  chauffeur:
    source: A chauffeur who drives by ear.
    text: Egy hallás után vezető sofőr.
    keyword: sofőr
  woodworm:
    source: Woodworm in the wooden leg.
    text: Kapitányunk szúette falába.
    keyword: faláb
  hat:
    source: A hat that ends friendships.
    text: Egy barátságokat romba döntő kalap.
    keyword: kalap
  tickling:
    source: Tickling, between consenting magistrates.
    text: Két közjegyző csiklandozása.
    keyword: közjegyző
  bedsprings:
    source: Bedsprings, in waltz time.
    text: Egy csárdásra nyikorgó ágy.
    keyword: csárdás
  ship:
    source: Going down with the ship, in the harbour.
    text: Egy hősi, kikötői hajótörés.
    keyword: kikötő
  roof:
    source: Pawning the roof.
    text: A zaciba vágott háztető.
    keyword: háztető
  mistress:
    source: A mistress who prefers the wife.
    text: Egy feleségpárti kitartott nő.
    keyword: kitartott
  key:
    source: Swallowing the key.
    text: A kulcs lenyelése.
    keyword: kulcs
  furniture:
    source: Human furniture.
    text: Egy ruhafogasnak tartott rokon.
    keyword: ruhafogas
  poodle:
    source: A poodle with a criminal record.
    text: Egy priuszos uszkár.
    keyword: uszkár
  zip:
    source: The zip, and what it caught.
    text: A cipzár és annak áldozata.
    keyword: cipzár
  general:
    source: The General’s teddy bear.
    text: Tábornokunk plüssmacija.
    keyword: tábornok
  hysteria:
    source: Hysteria, the men’s kind.
    text: A férfinátha.
    keyword: férfinátha
  waiter:
    source: A waiter who has heard the whole thing.
    text: Egy mindent halló főpincér.
    keyword: főpincér
  county:
    source: Fathering most of the county.
    text: Fél vármegyényi apaság.
    keyword: vármegye
  haddock:
    source: Eau de haddock.
    text: Pár csepp hagymás kölni.
    keyword: kölni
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
    text: Egy balettra becsempészett csülök.
    keyword: csülök
  footman:
    source: The footman’s magnificent calves.
    text: Inasunk fenséges vádlija.
    keyword: vádli
  costume:
    source: Dying in a stupid costume.
    text: Egy csirkejelmezes halál.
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
    text: Egy letépett flanelpizsama.
    keyword: flanelpizsama
  crotch:
    source: Squeezing past, crotch first.
    text: Egy arcmagasságban elhaladó slicc.
    keyword: slicc
  gap:
    source: The gap in the dressing gown.
    text: A pongyolán tátongó rés.
    keyword: pongyola
  spoons:
    source: Counting the spoons while the guests are still there.
    text: Egy vendégek előtti kanálleltár.
    keyword: kanál
  despair:
    source: Despair, with a slice of lemon.
    text: Két deci citromos kétségbeesés.
    keyword: kétségbeesés
  invoice:
    source: An invoice for one’s upbringing.
    text: Felnevelésünk tételes számlája.
    keyword: felnevelés
  rhododendrons:
    source: Squatting in the rhododendrons.
    text: Egy bokorban guggoló főispán.
    keyword: főispán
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
    text: Vélhetően némi boszorkányság.
    keyword: boszorkányság
  in-laws:
    source: The in-laws, indefinitely.
    text: Végleg nálunk ragadt anyósunk.
    keyword: anyós
  shovel:
    source: A shovel and no questions.
    text: Egy kérdés nélkül kölcsönadott ásó.
    keyword: ásó
  catapult:
    source: A catapult for surplus relatives.
    text: Egy rokonokra méretezett katapult.
    keyword: katapult
  whisking:
    source: Vigorous whisking.
    text: Az erőteljes habverés.
    keyword: habverés
  hippopotamus:
    source: A hippopotamus, bought while drunk.
    text: Egy részegen vásárolt víziló.
    keyword: víziló
  poisoner:
    source: A poisoner with excellent references.
    text: Egy leinformálható méregkeverő.
    keyword: méregkeverő
  american:
    source: An American, explaining.
    text: Három magyarázó amerikai.
    keyword: amerikai
  sandwich:
    source: A sandwich of historical interest.
    text: Egy műemlék jellegű szendvics.
    keyword: szendvics
  statue:
    source: A statue of oneself, generously proportioned.
    text: Saját, erősen túlzó szobrunk.
    keyword: szobor
  pause:
    source: The pause before “Of course I love you”.
    text: A „szeretlek” előtti szünet.
    keyword: szünet
  brandy:
    source: Brandy, applied externally.
    text: Fél liter bedörzsölt konyak.
    keyword: konyak
  ventriloquist:
    source: A ventriloquist at the autopsy.
    text: A boncterem hasbeszélője.
    keyword: hasbeszélő
  plaits:
    source: Nose hair, in plaits.
    text: Apa befont orrszőre.
    keyword: orrszőr
  chandelier:
    source: The chandelier, briefly supporting two adults.
    text: Két csilláron lógó felnőtt.
    keyword: csillár
  nightgown:
    source: A nightgown with a hatch.
    text: Egy csapóajtós hálóing.
    keyword: hálóing
  pond:
    source: Waltzing into the pond.
    text: Egy tóban végződő keringő.
    keyword: keringő
  slipper:
    source: A heat-seeking slipper.
    text: Anyu célkövető papucsa.
    keyword: papucs
  archbishop:
    source: Mooning the Archbishop.
    text: Egy érsekre villantott hátsó.
    keyword: érsek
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
    text: Némi alkalmatlan gerjedelem.
    keyword: gerjedelem
  maid:
    source: Borrowing money from the maid.
    text: Szobalányunk gyorskölcsöne.
    keyword: gyorskölcsön
  governess:
    source: The last thing the governess saw.
    text: Nevelőnőnk utolsó látomása.
    keyword: nevelőnő
  dumplings:
    source: Dumplings, like fists.
    text: Hat ökölnyi nokedli.
    keyword: nokedli
  divorce:
    source: A really satisfying divorce.
    text: Egy igazán kiadós válás.
    keyword: válás
  melon:
    source: Ten minutes alone with a melon.
    text: Tíz meghitt dinnyés perc.
    keyword: dinnye
  stranger:
    source: Warming one’s hands on a stranger.
    text: Egy kézmelegítő útitárs.
    keyword: útitárs
  mutiny:
    source: A mutiny on a rowing boat.
    text: Egy vízibiciklis matrózlázadás.
    keyword: vízibicikli
  penguin:
    source: A penguin, hired as a waiter.
    text: Egy pincérnek felvett pingvin.
    keyword: pingvin
  crab:
    source: A crab with a firm grip on the family jewels.
    text: Egy családi ékszert csípő rák.
    keyword: rák
  scarecrow:
    source: A scarecrow one has feelings for.
    text: Titkos szerelmünk, a madárijesztő.
    keyword: madárijesztő
  frogs:
    source: Frogs, by the hundredweight.
    text: Másfél mázsa béka.
    keyword: béka
  murder:
    source: Murder, within reason.
    text: Egy ízléses gyilkosság.
    keyword: gyilkosság
  queue:
    source: A queue of lovers for the wardrobe.
    text: Három sorszámot húzó szerető.
    keyword: szerető
  intervals:
    source: A short speech, with two intervals.
    text: Két óra keresetlen szó.
    keyword: keresetlen
  leg:
    source: A leg, unclaimed.
    text: Egy gazdátlan láb.
    keyword: láb
  syphilis:
    source: Syphilis, from a very good family.
    text: Némi jó házból való vérbaj.
    keyword: vérbaj
  hedge:
    source: Being found in a hedge.
    text: Az árokparti ébredés.
    keyword: árokpart
  tandem:
    source: Sharing a tandem with one’s enemy.
    text: Ősellenségünk tandemje.
    keyword: tandem
  hangover:
    source: The hangover of a lifetime.
    text: Az évszázad másnapossága.
    keyword: másnaposság
  shepherdess:
    source: Dressing as a shepherdess.
    text: Pásztorlánynak öltözött nagyapánk.
    keyword: pásztorlány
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
  vet:
    source: The vet, since he was here anyway.
    text: Az amúgy is erre járó állatorvos.
    keyword: állatorvos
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
    text: Mi volt az utolsó csepp a komornyik poharában?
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
  merciful-court:
    source: The court is merciful. You may choose between ten years in prison and ___.
    text: 'A bíróság ma kegyes. Választhat: tíz év várfogság vagy ___.'
  memoirs:
    source: My memoirs run to three volumes, two of them about ___.
    text: Emlékirataimban a feleségem egy lábjegyzetet kapott, ___ három kötetet.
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
    text: Mi csalt végre mosolyt a királyné arcára?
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
  olympic-gold:
    source: We came last in everything else, but we did win gold for ___.
    text: Az olimpián csak azért nem nyertünk, mert ___ még nem versenyszám.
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
  insurers:
    source: We regret, sir, that your policy covers fire, flood and locusts, but not ___.
    text: Sajnáljuk, tűz, árvíz és sáskajárás esetén fizetünk, de ___ esetén nem.
  fortune-teller:
    source: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
    text: Látok egy magas, barna idegent. Látok egy hosszú utat. És ez itt… jaj, lelkem, ez ___.
  money-happiness:
    source: Money cannot buy happiness, but it does pay for ___.
    text: A pénz nem boldogít. Bezzeg ___!
  family-christmas:
    source: It isn’t really Christmas until someone brings up ___.
    text: Nálunk addig nincs karácsony, amíg szóba nem kerül ___.
  manor-for-sale:
    source: 'For sale: manor house, forty rooms. Very cheap, on account of ___.'
    text: Negyvenszobás kastély ___ miatt sürgősen, áron alul eladó.
  nothing-to-declare:
    source: “Anything to declare, sir?” “Only ___.”
    text: |-
      – Van valami elvámolnivalója?
      – Csak ___.
  heaven:
    source: I have seen Heaven, and frankly it is mostly ___.
    text: Jártam a mennyországban. Őszintén szólva nem hittem volna, hogy a kapuban ___ fogad majd.
  after-dark:
    source: What is twopence extra at Madame Fifi’s?
    text: Mi kerül két koronával többe Fifi madámnál?
  gravestone:
    source: Here lies Sir Edmund, who thought he could handle ___.
    text: Itt nyugszik Ödön báró, aki azt hitte, ___ nem foghat ki rajta.
  late-husband:
    source: Your late husband is with us, madam. He says the only thing he misses is ___.
    text: Asszonyom, megjelent a férje szelleme. Azt üzeni, csak ___ hiányzik neki.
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
  major-expelled:
    source: What finally got the Major thrown out of the club?
    text: Mi került az őrnagy úrnak a kaszinói tagságába?
  jilted:
    source: I would marry you tomorrow, Cecil, if it were not for ___.
    text: Holnap hozzád mennék, Tihamér, de közénk állt ___.
  surrender-terms:
    source: The enemy held out for nine months. Then we threatened them with ___.
    text: 'A vár kilenc hónapig állta az ostromot. Aztán megérkezett az erősítés: ___.'
  honeymoon-short:
    source: Why are they back from the honeymoon already?
    text: Mi vetett véget ilyen hamar a nászútnak?
  best-man:
    source: I have known the groom for twenty years, and I have been asked not to mention ___.
    text: Húsz éve ismerem a vőlegényt, és megígértem neki, hogy ma nem lesz téma ___.
  family-curse:
    source: Every old family has its curse. Ours is ___.
    text: Minden ősi családot sújt valami átok. Minket ___.
  bring-a-mop:
    source: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
    text: Kérjük azt a tagtársat, akinek ___ szárad a lelkén, fáradjon a titkárságra. Felmosóval.
  this-medal:
    source: And this medal, my dear, I was given for ___.
    text: Ezt a kitüntetést pedig ___ miatt kaptam, zárt ajtók mögött.
  last-request:
    source: The condemned man declined a cigarette. His last wish involved ___.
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
    source: Just one shilling a month can save a distressed aristocrat from ___.
    text: Adakozzon! Ne legyen az elszegényedett grófok sorsa ___!
  eleventh:
    source: There was an eleventh commandment, but Moses was rather fond of ___.
    text: Volt tizenegyedik parancsolat is, de Mózesnek gyengéje volt ___.
  new-sport:
    source: What is all the rage among the better families this season?
    text: Mi a legújabb hóbort a jobb családoknál?
  guests-leave:
    source: How does one get the last guests to leave?
    text: Mi űzi haza végre az utolsó vendéget is?
  great-age:
    source: Lady Agatha, 104, puts her great age down to ___.
    text: A 104 éves Terka néni szerint a hosszú élet titka a fokhagyma és ___.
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
  cause-of-war:
    source: Historians agree that the war began over ___ and was ended by ___.
    text: A háború ___ miatt tört ki, és csak ___ vetett véget neki.
  in-the-dark:
    source: In the dark, Inspector, anyone might mistake ___ for ___.
    text: Felügyelő úr, a sötétben ___ pont olyan, mint ___.
  last-straw:
    source: I can put up with ___, Margaret. What I cannot forgive is ___.
    text: Nézd, Margit, ___ még hagyján. Na de ___?!
  slippery-slope:
    source: If we allow ___, the next thing you know the servants will want time off for ___.
    text: Ha ma megengedett ___, holnap már a cselédnek is jár majd ___.
  doctors-ban:
    source: The doctor has made me give up ___, so now I live for ___.
    text: Az orvos szerint ___ már nem nekem való, úgyhogy marad ___.
  gift-exchange:
    source: For our anniversary I surprised her with ___. She retaliated with ___.
    text: Az évfordulónkra ___ volt az ajándékom. A feleségem bosszúja ___ lett.
  obituary:
    source: We wish to correct yesterday’s obituary. Sir Hugh was famous not for ___ but for ___.
    text: 'Helyreigazítás: a megboldogult szenvedélye nem ___ volt, hanem ___.'
  case-solved:
    source: I have solved it, Inspector. The motive was ___, the weapon was ___, and the alibi was ___.
    text: Megvan a megoldás, felügyelő úr! Az indíték ___, a fegyver ___, az alibi pedig ___.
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
    source: An unofficial edition, with original text and art. The Committee accepts no responsibility for anything said after the port.
    text: Nem hivatalos kiadás, saját szöveggel és rajzokkal. A konyak után elhangzottakért a Választmány nem vállal felelősséget.
  adults:
    source: For adults
    text: Felnőtteknek
  selection-starter:
    source: A First Evening
    text: Az első este
  selection-family:
    source: Family Edition
    text: Családi kiadás
