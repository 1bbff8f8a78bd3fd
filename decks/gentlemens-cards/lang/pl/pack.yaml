# Model-written, with no native review.
format: 1
language: pl
deck: gentlemens-cards
source-title: Gentlemen’s Cards
title: Karty Dżentelmenów
cards:
  chair:
    source: A suspiciously warm chair.
    text: Podejrzanie ciepłe krzesło.
    keyword: krzesło
  gout:
    source: Gout.
    text: Podagra.
    keyword: podagra
  mother:
    source: Mother.
    text: Mamusia.
    keyword: mamusia
  buttocks:
    source: Both buttocks.
    text: Oba pośladki.
    keyword: pośladki
  masseur:
    source: Biting the masseur.
    text: Pogryzienie masażysty.
    keyword: masażysta
  widow:
    source: The wrong widow.
    text: Nie ta wdowa.
    keyword: wdowa
  gravy:
    source: Gravy, by the pint.
    text: Zasmażka, kuflami.
    keyword: zasmażka
  banana:
    source: Eye contact during a banana.
    text: Kontakt wzrokowy w trakcie banana.
    keyword: banan
  spite:
    source: Dying, out of spite.
    text: Zgon na złość rodzinie.
    keyword: złość
  handshake:
    source: A firm handshake in lieu of a childhood.
    text: Mocny uścisk dłoni zamiast dzieciństwa.
    keyword: dzieciństwo
  nuns:
    source: Eleven furious nuns.
    text: Jedenaście rozjuszonych zakonnic.
    keyword: zakonnica
  feeling:
    source: Having a feeling.
    text: Uczucie, pierwsze od lat.
    keyword: uczucie
  sock:
    source: A sock full of warm rice pudding.
    text: Skarpeta pełna ciepłej kaszy manny.
    keyword: skarpeta
  bishop:
    source: The bishop’s safe word.
    text: Hasło bezpieczeństwa księdza biskupa.
    keyword: biskup
  wheelbarrow:
    source: The vicar, in a wheelbarrow.
    text: Proboszcz na taczce.
    keyword: taczka
  belt:
    source: Undoing one’s belt at the table.
    text: Popuszczanie pasa przy stole.
    keyword: pas
  chin:
    source: An heir with no chin.
    text: Dziedzic bez podbródka.
    keyword: podbródek
  trousers:
    source: Trousers, at last.
    text: Spodnie, nareszcie.
    keyword: spodnie
  drainage:
    source: Marrying for the drainage.
    text: Ożenek dla kanalizacji.
    keyword: kanalizacja
  treason:
    source: Light treason.
    text: Drobna zdrada stanu.
    keyword: zdrada
  fart:
    source: A fart of real authority.
    text: Bąk nieznoszący sprzeciwu.
    keyword: bąk
  family:
    source: Father’s other family.
    text: Ta druga rodzina tatusia.
    keyword: rodzina
  door:
    source: Being outwitted by a door.
    text: Drzwi, które okazały się sprytniejsze.
    keyword: drzwi
  washing:
    source: Not washing.
    text: Mycie od święta.
    keyword: mycie
  grown:
    source: Spoon-feeding a grown man.
    text: Karmienie dorosłego chłopa łyżeczką.
    keyword: chłop
  thigh:
    source: One enormous thigh.
    text: Jedno ogromne udo.
    keyword: udo
  trifle:
    source: Sobbing into a trifle.
    text: Szloch prosto w kremówkę.
    keyword: kremówka
  horse:
    source: A horse that knows too much.
    text: Koń, który za dużo wie.
    keyword: koń
  bagpipes:
    source: Unsolicited bagpipes.
    text: Akordeon, o który nikt nie prosił.
    keyword: akordeon
  grudge:
    source: A goose with a grudge.
    text: Pamiętliwy gąsior.
    keyword: gąsior
  aunts:
    source: Aunts, in formation.
    text: Ciotki w szyku bojowym.
    keyword: ciotka
  arsenic:
    source: Just a splash of arsenic.
    text: Arszenik do smaku.
    keyword: arszenik
  nipple:
    source: The nipple of a retired judge.
    text: Sutek sędziego w stanie spoczynku.
    keyword: sutek
  servants:
    source: Getting the servants to do it.
    text: Wyręczanie się służbą, także w nocy.
    keyword: służba
  ham:
    source: Pocket ham.
    text: Baleron kieszonkowy.
    keyword: baleron
  scar:
    source: Showing everyone the scar.
    text: Pokazywanie wszystkim blizny.
    keyword: blizna
  funnel:
    source: Three men and a funnel.
    text: Trzech panów i lejek.
    keyword: lejek
  executioner:
    source: Making small talk with the executioner.
    text: Pogawędka z katem o pogodzie.
    keyword: kat
  orgy:
    source: An orgy with a seating plan.
    text: Orgia z winietkami i planem stołów.
    keyword: orgia
  dog:
    source: Whatever the dog has in its mouth.
    text: Coś, co pies ma w pysku.
    keyword: pysk
  belgium:
    source: Belgium.
    text: Radom.
    keyword: Radom
  soup:
    source: A moustache that smells of another man’s soup.
    text: Wąsy pachnące cudzym żurkiem.
    keyword: wąsy
  favourite:
    source: Not being the favourite.
    text: Jedynak, a i tak nie ulubieniec.
    keyword: jedynak
  lunch:
    source: Faking one’s death to get out of lunch.
    text: Upozorowanie własnej śmierci, żeby nie iść na imieniny.
    keyword: imieniny
  spurs:
    source: Spurs, in bed.
    text: Ostrogi w łóżku.
    keyword: ostrogi
  colonel:
    source: A full-frontal colonel.
    text: Pułkownik w całej okazałości.
    keyword: pułkownik
  teeth:
    source: Somebody else’s teeth.
    text: Cudze zęby.
    keyword: zęby
  lighthouse:
    source: Two lighthouse keepers and one blanket.
    text: Dwóch latarników i jeden koc.
    keyword: latarnik
  poor:
    source: The poor, from a distance.
    text: Ubodzy, byle z daleka.
    keyword: ubodzy
  head:
    source: A second, smaller head.
    text: Druga, mniejsza głowa.
    keyword: głowa
  ladle:
    source: A ladle, used in anger.
    text: Chochla użyta w afekcie.
    keyword: chochla
  ferret:
    source: A ferret in each trouser leg.
    text: Dwie fretki, po jednej na nogawkę.
    keyword: fretka
  mummy:
    source: Calling the judge “Mummy”.
    text: Powiedzenie „mamo” do prokuratora.
    keyword: prokurator
  leeches:
    source: Leeches, and plenty of them.
    text: Pijawki, i to od serca.
    keyword: pijawki
  applause:
    source: Premature applause.
    text: Przedwczesne oklaski.
    keyword: oklaski
  flush:
    source: The flush that only makes the water rise.
    text: Spłuczka, po której wody tylko przybywa.
    keyword: spłuczka
  third-funeral:
    source: Grandfather’s third funeral.
    text: Trzeci pogrzeb stryja.
    keyword: pogrzeb
  passion:
    source: Nine seconds of passion.
    text: Dziewięć sekund namiętności.
    keyword: namiętność
  baron:
    source: Shaving the Baron.
    text: Golenie barona.
    keyword: baron
  toddler:
    source: Owing money to a toddler.
    text: Dług honorowy u przedszkolaka.
    keyword: przedszkolak
  knuckledusters:
    source: Grandmother’s knuckledusters.
    text: Kastet po babci.
    keyword: kastet
  cheese:
    source: Cheese that has started to move.
    text: Ser, który ruszył z miejsca.
    keyword: ser
  dignity:
    source: Falling downstairs with dignity.
    text: Pełen godności upadek ze schodów.
    keyword: godność
  lawn:
    source: Staying together for the sake of the lawn.
    text: Trwanie w małżeństwie dla dobra trawnika.
    keyword: trawnik
  duel:
    source: A duel between two very poor shots.
    text: Pojedynek dwóch krótkowidzów.
    keyword: pojedynek
  leap-years:
    source: Marital relations, in leap years.
    text: Pożycie w lata przestępne.
    keyword: pożycie
  rummage:
    source: A quick rummage.
    text: Szybkie gmeranko.
    keyword: gmeranko
  gardener:
    source: Taking the gardener by surprise.
    text: Zachodzenie ogrodnika od tyłu.
    keyword: ogrodnik
  sulking:
    source: Forty years of sulking.
    text: Czterdzieści lat dąsów.
    keyword: dąsy
  cathedral:
    source: A slightly stolen cathedral.
    text: Katedra kupiona od pasera.
    keyword: katedra
  dodo:
    source: The last dodo, in a white wine sauce.
    text: Ostatni tur, w sosie chrzanowym.
    keyword: tur
  porridge:
    source: Load-bearing porridge.
    text: Owsianka zbrojona.
    keyword: owsianka
  ghost:
    source: A ghost who only haunts the lavatory.
    text: Duch, który straszy tylko w wychodku.
    keyword: duch
  stupidity:
    source: Inherited stupidity.
    text: Głupota z dziada pradziada.
    keyword: głupota
  swan:
    source: A swan with nothing left to lose.
    text: Łabędź, który nie ma już nic do stracenia.
    keyword: łabędź
  coup:
    source: A coup, close family only.
    text: Pucz w gronie najbliższej rodziny.
    keyword: pucz
  chastity:
    source: A chastity belt with nine spare keys.
    text: Pas cnoty i dziewięć zapasowych kluczy.
    keyword: cnota
  bedrooms:
    source: Separate bedrooms.
    text: Osobne sypialnie.
    keyword: sypialnia
  rash:
    source: The rash that is going round the Cabinet.
    text: Wysypka, która łączy rząd i opozycję.
    keyword: wysypka
  cough:
    source: A wet cough from inside the wardrobe.
    text: Mokry kaszel z głębi szafy.
    keyword: szafa
  poetry:
    source: Poetry, at gunpoint.
    text: Poezja pod groźbą użycia broni.
    keyword: poezja
  glove:
    source: Slowly removing one glove.
    text: Powolne zsuwanie rękawiczki.
    keyword: rękawiczka
  twin:
    source: The twin we don’t discuss.
    text: Bliźniak, o którym się nie mówi.
    keyword: bliźniak
  gin:
    source: Breakfast gin.
    text: Nalewka śniadaniowa.
    keyword: nalewka
  cricket:
    source: Pretending to understand cricket.
    text: Udawanie, że się umie grać w brydża.
    keyword: brydż
  uncle:
    source: An unexploded uncle.
    text: Wujek niewybuch.
    keyword: wujek
  pig:
    source: A pig in a position of trust.
    text: Wieprz na odpowiedzialnym stanowisku.
    keyword: wieprz
  corset:
    source: Loosening the corset and injuring a bystander.
    text: Pęknięcie gorsetu z ofiarami wśród gapiów.
    keyword: gorset
  threesome:
    source: A threesome that is mostly waiting.
    text: Trójkąt, w którym głównie się czeka.
    keyword: trójkąt
  sausage:
    source: A sausage of unknown parentage.
    text: Kiełbasa z nieprawego łoża.
    keyword: kiełbasa
  conspiracy:
    source: Being left out of the conspiracy.
    text: Spisek, do którego zaproszono wszystkich innych.
    keyword: spisek
  grief:
    source: Tax-deductible grief.
    text: Żałoba wrzucona w koszty.
    keyword: żałoba
  archduke:
    source: The Archduke’s little problem.
    text: Mały kłopot arcyksięcia.
    keyword: arcyksiążę
  stomach:
    source: Holding in one’s stomach since 1887.
    text: Wciąganie brzucha od 1887 roku.
    keyword: brzuch
  spies:
    source: Mother’s spies.
    text: Siatka szpiegowska mamusi.
    keyword: siatka
  taxidermy:
    source: Beginner’s taxidermy.
    text: Lis wypchany przez samouka.
    keyword: lis
  relaxation:
    source: Sudden, catastrophic relaxation.
    text: Nagłe, katastrofalne rozluźnienie.
    keyword: rozluźnienie
  child:
    source: Lying to a child, for sport.
    text: Okłamywanie dzieci dla sportu.
    keyword: sport
  eel:
    source: An eel where no eel should be.
    text: Węgorz tam, gdzie węgorza być nie powinno.
    keyword: węgorz
  midwife:
    source: Tipping the midwife to put it back.
    text: Koperta dla akuszerki, żeby włożyła z powrotem.
    keyword: akuszerka
  grave:
    source: Amateur grave-robbing.
    text: Ekshumacja we własnym zakresie.
    keyword: ekshumacja
  orphan:
    source: Using an orphan to test the ice.
    text: Sprawdzanie grubości lodu sierotą.
    keyword: sierota
  slap:
    source: A slap long overdue.
    text: Zaległy policzek, z odsetkami.
    keyword: policzek
  broth:
    source: Broth, by post.
    text: Pomidorowa za pobraniem.
    keyword: pomidorowa
  nude:
    source: Sending a nude, in oils.
    text: Wysyłanie paniom własnego aktu, olej na płótnie.
    keyword: akt
  wig:
    source: A wig making its own way home.
    text: Peruka wracająca do domu o własnych siłach.
    keyword: peruka
  beard:
    source: A beard with tenants.
    text: Broda z lokatorami.
    keyword: broda
  tongue:
    source: Too much tongue.
    text: Za dużo języka.
    keyword: język
  postman:
    source: A strong resemblance to the postman.
    text: Uderzające podobieństwo do listonosza.
    keyword: listonosz
  god:
    source: A strongly worded letter to God.
    text: Ostre pismo do Pana Boga.
    keyword: pismo
  fleas:
    source: Pedigree fleas.
    text: Pchły z rodowodem.
    keyword: pchła
  custard:
    source: Custard, under pressure.
    text: Budyń pod ciśnieniem.
    keyword: budyń
  moat:
    source: The moat, after a hot week.
    text: Fosa po tygodniu upałów.
    keyword: fosa
  butler:
    source: A butler who has seen it all and drawn diagrams.
    text: Kamerdyner, który wszystko widział i zrobił szkice.
    keyword: kamerdyner
  bucket:
    source: Whatever was in that bucket.
    text: Zawartość tamtego wiadra.
    keyword: wiadro
  fainting:
    source: Recreational fainting.
    text: Omdlenia rekreacyjne.
    keyword: omdlenie
  ankle:
    source: An ankle, in broad daylight.
    text: Goła kostka w biały dzień.
    keyword: kostka
  pigeon:
    source: A pigeon of independent means.
    text: Gołąb niezależny finansowo.
    keyword: gołąb
  ambassador:
    source: Licking the Ambassador.
    text: Lizanie ambasadora.
    keyword: ambasador
  loose:
    source: Grandfather, loose again.
    text: Dziadek, znów na wolności.
    keyword: dziadek
  war:
    source: A small war, somewhere warm.
    text: Nieduża wojna w ciepłych krajach.
    keyword: wojna
  biscuits:
    source: The other, better biscuits.
    text: Lepsze ciastka, te nie dla gości.
    keyword: ciastko
  marmalade:
    source: Emergency marmalade.
    text: Powidła na czarną godzinę.
    keyword: powidła
  dowager:
    source: The dowager’s tattoo.
    text: Tatuaż starej hrabiny.
    keyword: tatuaż
  spaniel:
    source: Blaming the spaniel.
    text: Zwalanie winy na jamnika.
    keyword: jamnik
  piano:
    source: A piano, arriving from above.
    text: Fortepian nadciągający z góry.
    keyword: fortepian
  trapdoor:
    source: A trapdoor for guests.
    text: Zapadnia dla gości.
    keyword: zapadnia
  bed:
    source: Shouting one’s own name in bed.
    text: Wykrzykiwanie w łóżku własnego imienia.
    keyword: łóżko
  indigestion:
    source: Love, or possibly indigestion.
    text: Miłość, ewentualnie zgaga.
    keyword: zgaga
  buried:
    source: Being buried alive and not wanting to make a fuss.
    text: Leżenie żywcem w grobie, żeby nie robić kłopotu.
    keyword: grób
  crumpet:
    source: Forbidden crumpet.
    text: Zakazany pączek.
    keyword: pączek
  work:
    source: An honest day’s work.
    text: Uczciwa praca.
    keyword: praca
  bathwater:
    source: Two inches of tepid bathwater, shared.
    text: Letnia woda w balii, po ojcu i trzech braciach.
    keyword: balia
  walrus:
    source: A walrus in the prime of life.
    text: Mors w sile wieku.
    keyword: mors
  garters:
    source: The Chancellor’s garters.
    text: Podwiązki pana prezesa.
    keyword: podwiązki
  wedding-cake:
    source: Sitting on the wedding cake.
    text: Tort weselny z odciskiem siedzenia.
    keyword: tort
  bereaved:
    source: Winking at the bereaved.
    text: Puszczanie oka do żałobników.
    keyword: żałobnik
  stain:
    source: The stain shaped like Portugal.
    text: Plama w kształcie Austro-Węgier.
    keyword: plama
  speech:
    source: A speech by the bride’s first husband.
    text: Toast pierwszego męża panny młodej.
    keyword: toast
  parachute:
    source: A hand-knitted parachute.
    text: Spadochron zrobiony na drutach.
    keyword: spadochron
  buffet:
    source: Elbowing a pensioner at the buffet.
    text: Walka na łokcie z emerytką o karpia.
    keyword: karp
  spanking:
    source: Medicinal spanking.
    text: Klapsy na receptę.
    keyword: klaps
  evidence:
    source: Eating the evidence, with mustard.
    text: Zjedzenie dowodów, z musztardą.
    keyword: musztarda
  lubricant:
    source: Lubricant.
    text: Wazelina.
    keyword: wazelina
  monocle:
    source: A monocle for each eye.
    text: Dwa monokle, po jednym na oko.
    keyword: monokl
  neighbours:
    source: The neighbours, thriving.
    text: Sąsiad, któremu się powodzi.
    keyword: sąsiad
  armour:
    source: Getting stuck in a suit of armour and needing the loo.
    text: Pełna zbroja i pełny pęcherz.
    keyword: zbroja
  nanny:
    source: Nanny’s left hook.
    text: Lewy sierpowy niani.
    keyword: niania
  brain:
    source: The family brain cell.
    text: Jedyna szara komórka w rodzinie.
    keyword: komórka
  hen:
    source: A hen with a law degree.
    text: Kura po aplikacji adwokackiej.
    keyword: kura
  kiss:
    source: A long, damp kiss from a relative.
    text: Długi, wilgotny całus od cioci.
    keyword: ciocia
  plaster:
    source: The Kama Sutra and six weeks in plaster.
    text: Figle zakończone gipsem.
    keyword: gips
  access:
    source: Rear access.
    text: Wejście od zaplecza.
    keyword: zaplecze
  tapeworm:
    source: The tapeworm, whose name is Gerald.
    text: Tasiemiec imieniem Zdzisław.
    keyword: tasiemiec
  navel:
    source: Things found in the navel.
    text: Znaleziska z pępka.
    keyword: pępek
  yodelling:
    source: Yodelling at the crucial moment.
    text: Jodłowanie w kulminacyjnym momencie.
    keyword: jodłowanie
  coffin:
    source: A coffin that is slightly too short.
    text: Trumna odrobinę za krótka.
    keyword: trumna
  cowardice:
    source: Plain, old-fashioned cowardice.
    text: Stare, dobre tchórzostwo.
    keyword: tchórzostwo
  pelvis:
    source: A pelvis with a mind of its own.
    text: Biodra żyjące własnym życiem.
    keyword: biodra
  hair:
    source: Hair in new and disappointing places.
    text: Włosy w nowych, przygnębiających miejscach.
    keyword: włosy
  croquet:
    source: Nude croquet.
    text: Grzybobranie na golasa.
    keyword: grzybobranie
  duchess:
    source: Mistaking the Duchess for a sofa.
    text: Pomylenie księżnej z kanapą.
    keyword: księżna
  cuddling:
    source: Aggressive cuddling.
    text: Przytulanie z użyciem siły.
    keyword: przytulanie
  bingo:
    source: Cheating at bingo.
    text: Kantowanie na loterii parafialnej.
    keyword: loteria
  butter:
    source: An alarming quantity of butter.
    text: Niepokojąca ilość masła.
    keyword: masło
  diary:
    source: Reading her diary and correcting the spelling.
    text: Poprawianie ortografii w cudzym pamiętniku.
    keyword: pamiętnik
  dandruff:
    source: Dandruff, in drifts.
    text: Zaspy łupieżu.
    keyword: łupież
  village:
    source: The village idiot’s less gifted brother.
    text: Mniej zdolny brat wiejskiego głupka.
    keyword: głupek
  bribe:
    source: Bribing the dog.
    text: Łapówka dla psa.
    keyword: łapówka
  parrot:
    source: A parrot that does both voices.
    text: Papuga, która odgrywa całą noc na dwa głosy.
    keyword: papuga
  wonderful:
    source: An ex, looking wonderful.
    text: Była narzeczona w kwitnącej formie.
    keyword: narzeczona
  band:
    source: A brass band, lying in wait.
    text: Orkiestra dęta w zasadzce.
    keyword: orkiestra
  laugh:
    source: Grandmother’s filthy laugh.
    text: Sprośny rechot babci.
    keyword: rechot
  admiral:
    source: The Admiral, fully inflated.
    text: Admirał napompowany do oporu.
    keyword: admirał
  bowels:
    source: Talking about one’s bowels.
    text: Szczegółowy raport z pracy jelit.
    keyword: jelita
  long-johns:
    source: Long johns that stand up by themselves.
    text: Onuce stojące na baczność.
    keyword: onuce
  blancmange:
    source: A bottom like a dropped blancmange.
    text: Zadek jak niezsiadła galareta.
    keyword: zadek
  cannon:
    source: A cannon, for indoor use.
    text: Armata pokojowa.
    keyword: armata
  orgasm:
    source: A twenty-one-gun orgasm.
    text: Orgazm z salwą honorową.
    keyword: orgazm
  prunes:
    source: Prunes, and their consequences.
    text: Suszone śliwki i ich następstwa.
    keyword: śliwki
  archery:
    source: Drunk archery.
    text: Łucznictwo po pijaku.
    keyword: łucznictwo
  goat:
    source: Losing an argument to a goat.
    text: Przegrana dyskusja z kozą.
    keyword: koza
  navy:
    source: A very close friend from the Navy.
    text: Bardzo bliski kolega z wojska.
    keyword: wojsko
  mourning:
    source: Competitive mourning.
    text: Licytacja, kogo bardziej boli.
    keyword: licytacja
  shrub:
    source: A tax inspector disguised as a shrub.
    text: Poborca podatkowy przebrany za krzak.
    keyword: krzak
  milked:
    source: Being milked.
    text: Poranne dojenie.
    keyword: dojenie
  haunted:
    source: A haunted bidet.
    text: Nawiedzony bidet.
    keyword: bidet
  elephant:
    source: Mislaying the elephant.
    text: Słoń, który przed chwilą tu był.
    keyword: słoń
  fruitcake:
    source: Pre-war fruitcake.
    text: Piernik pamiętający zabory.
    keyword: piernik
  lard:
    source: Lard.
    text: Smalec.
    keyword: smalec
  hug:
    source: A hug, God forbid.
    text: Czułość, nie daj Boże.
    keyword: czułość
  oysters:
    source: Twelve oysters, one of them evil.
    text: Tuzin ostryg, w tym jedna mściwa.
    keyword: ostryga
  nap:
    source: A nap of national importance.
    text: Drzemka wagi państwowej.
    keyword: drzemka
  peasants:
    source: The peasants, approaching with torches.
    text: Włościanie nadchodzący z widłami.
    keyword: widły
  hamster:
    source: Sitting on what used to be a hamster.
    text: Siedzenie na czymś, co było chomikiem.
    keyword: chomik
  portrait:
    source: A portrait that is cruelly accurate.
    text: Okrutnie wierny portret.
    keyword: portret
  hanging:
    source: Hanging, followed by light refreshments.
    text: Egzekucja, a po niej skromny poczęstunek.
    keyword: egzekucja
  kissing:
    source: Kissing with the eyes wide open.
    text: Całowanie z wybałuszonymi oczami.
    keyword: całowanie
  childbirth:
    source: Explaining childbirth to a mother of nine.
    text: Objaśnianie porodu matce dziewięciorga.
    keyword: poród
  toe:
    source: A toe in the teapot.
    text: Paznokieć w pierogu.
    keyword: pieróg
  testicle:
    source: One testicle, in a presentation case.
    text: Jedno jądro w ozdobnym etui.
    keyword: etui
  wasps:
    source: Dancing like a man full of wasps.
    text: Mazur z osą w kalesonach.
    keyword: osa
  duke:
    source: Being sat on by a duke.
    text: Dwie godziny pod śpiącym ordynatem.
    keyword: ordynat
  instructor:
    source: The wife’s fencing instructor.
    text: Żonin nauczyciel fechtunku.
    keyword: fechtunek
  octopus:
    source: An octopus with wandering hands.
    text: Ośmiornica, która nie trzyma rąk przy sobie.
    keyword: ośmiornica
  frenchmen:
    source: Unsupervised Frenchmen.
    text: Francuzi bez nadzoru.
    keyword: Francuzi
  maud:
    source: Aunt Maud, at full volume.
    text: Ciocia Jadzia na cały regulator.
    keyword: ciocia Jadzia
  corpse:
    source: Wearing the same dress as the corpse.
    text: Ta sama suknia co u nieboszczki.
    keyword: nieboszczka
  gravel:
    source: Gravel, as a treat.
    text: Żwir na deser.
    keyword: żwir
  tantrum:
    source: A tantrum in Latin.
    text: Foch po łacinie.
    keyword: foch
  appendage:
    source: Saluting with the wrong appendage.
    text: Salutowanie nie tą częścią ciała.
    keyword: salutowanie
  honeymoon:
    source: The honeymoon, with Mother.
    text: Podróż poślubna z mamusią.
    keyword: podróż
  tuba:
    source: Quietly being sick in a tuba.
    text: Dyskretne puszczenie pawia do tuby.
    keyword: tuba
  sofa:
    source: The sofa that ate the piano tuner.
    text: Wersalka, która pożarła stroiciela.
    keyword: wersalka
  cannibalism:
    source: Mild cannibalism.
    text: Kanibalizm, ale nie w piątek.
    keyword: kanibalizm
  doctor:
    source: A doctor calling the other doctors in to look.
    text: Lekarz wołający kolegów, żeby też zobaczyli.
    keyword: lekarz
  giggles:
    source: Getting the giggles at the inquest.
    text: Głupawka przy odczytaniu testamentu.
    keyword: testament
  haemorrhoids:
    source: Seven generations of haemorrhoids.
    text: Hemoroidy od siedmiu pokoleń.
    keyword: hemoroidy
  breeches:
    source: White breeches and a bad prawn.
    text: Białe bryczesy i nieświeży tatar.
    keyword: bryczesy
  otter:
    source: An otter, freshly oiled.
    text: Świeżo naoliwiona wydra.
    keyword: wydra
  bill:
    source: The bill.
    text: Rachunek.
    keyword: rachunek
  nudist:
    source: A nudist carrying a cactus.
    text: Nudysta niosący kaktus.
    keyword: kaktus
  foreplay:
    source: Foreplay, by correspondence.
    text: Gra wstępna listem poleconym.
    keyword: list
  eyebrow:
    source: A single, continuous eyebrow.
    text: Jedna, nieprzerwana brew.
    keyword: brew
  hose:
    source: Six feet of rubber hose.
    text: Dwa metry gumowego szlaucha.
    keyword: szlauch
  sensible:
    source: Putting the baby down somewhere sensible and forgetting where.
    text: Zapomnienie, gdzie się odłożyło noworodka.
    keyword: noworodek
  bathroom:
    source: Crying in the good bathroom.
    text: Płacz w łazience dla gości.
    keyword: łazienka
  visitors:
    source: Hiding from visitors.
    text: Udawanie przed księdzem, że nikogo nie ma w domu.
    keyword: ksiądz
  democracy:
    source: Democracy, in moderation.
    text: Demokracja, byle z umiarem.
    keyword: demokracja
  curate:
    source: Wrestling a curate for the last potato.
    text: Zapasy z wikarym o ostatni kartofel.
    keyword: wikary
  mattress:
    source: A mattress with a past.
    text: Materac z przeszłością.
    keyword: materac
  towel:
    source: Not enough towel.
    text: Za mało ręcznika.
    keyword: ręcznik
  inch:
    source: An inch and a half.
    text: Niecałe cztery centymetry.
    keyword: centymetr
  gnat:
    source: Surrendering to a gnat.
    text: Kapitulacja przed komarem.
    keyword: komar
  hiccups:
    source: The hiccups, on one’s deathbed.
    text: Czkawka na łożu śmierci.
    keyword: czkawka
  condom:
    source: A much-darned condom.
    text: Wielokrotnie cerowana prezerwatywa.
    keyword: prezerwatywa
  badger:
    source: A badger in the marital bed.
    text: Borsuk w łożu małżeńskim.
    keyword: borsuk
  groin:
    source: Groin trouble.
    text: Kłopoty z pachwiną.
    keyword: pachwina
  accountant:
    source: Hunting the accountant for a change.
    text: Polowanie z nagonką na księgowego.
    keyword: księgowy
  opera:
    source: Five hours of German opera.
    text: Pięć godzin niemieckiej opery.
    keyword: opera
  erection:
    source: An erection in the Gothic style.
    text: Uroczysta erekcja z udziałem władz.
    keyword: erekcja
  ashes:
    source: Dropping the ashes and topping them up from the fireplace.
    text: Dosypywanie do urny popiołu z kominka.
    keyword: urna
  cabbage:
    source: Cabbage, remembered at midnight.
    text: Bigos, który odzywa się o północy.
    keyword: bigos
  king:
    source: The King’s spare leg.
    text: Zapasowa noga króla.
    keyword: król
  grandchildren:
    source: Liking the dog more than the grandchildren.
    text: Kochanie psa bardziej niż wnuków.
    keyword: wnuk
  verruca:
    source: The Emperor’s verruca.
    text: Kurzajka cesarza.
    keyword: kurzajka
  kipper:
    source: Slapping a stranger with a kipper.
    text: Spoliczkowanie nieznajomego śledziem.
    keyword: śledź
  leather:
    source: The sound of two thighs leaving a leather armchair.
    text: Odgłos ud odklejanych od skórzanego fotela.
    keyword: fotel
  waistcoat:
    source: A waistcoat under intolerable strain.
    text: Kamizelka u kresu wytrzymałości.
    keyword: kamizelka
  husbands:
    source: Decorative husbands.
    text: Mąż ozdobny.
    keyword: mąż
  smell:
    source: The smell in the east wing.
    text: Zapaszek we wschodnim skrzydle.
    keyword: zapaszek
  party:
    source: Climbing out of the window of one’s own party.
    text: Ucieczka oknem z własnego przyjęcia.
    keyword: okno
  tortoise:
    source: A tortoise that has outlived four masters and wants a fifth.
    text: Żółw, który pochował czterech panów i patrzy na piątego.
    keyword: żółw
  cheeseboard:
    source: Eloping with the cheeseboard.
    text: Ucieczka we dwoje z półmiskiem wędlin.
    keyword: półmisek
  pudding:
    source: A pudding that fights back.
    text: Kisiel, który stawia opór.
    keyword: kisiel
  chamber:
    source: The chamber pot, at capacity.
    text: Nocnik z meniskiem wypukłym.
    keyword: nocnik
  ancestor:
    source: A stuffed ancestor.
    text: Wypchany pradziadek.
    keyword: pradziadek
  accuracy:
    source: Peeing with tremendous accuracy.
    text: Sikanie ze snajperską precyzją.
    keyword: precyzja
  inheritance:
    source: An inheritance consisting entirely of owls.
    text: Spadek wypłacony w sowach.
    keyword: spadek
  special:
    source: Father’s special trousers.
    text: Tatusiowe kalesony na specjalne okazje.
    keyword: kalesony
  underwear:
    source: Sensible underwear.
    text: Barchanowe reformy.
    keyword: reformy
  sherry:
    source: Sherry, intravenously.
    text: Wiśniówka dożylnie.
    keyword: wiśniówka
  blackmail:
    source: Blackmail, beautifully handwritten.
    text: Pięknie wykaligrafowany szantaż.
    keyword: szantaż
  pony:
    source: Mounting the wrong end of the pony.
    text: Dosiadanie kucyka od złej strony.
    keyword: kucyk
  seagulls:
    source: Organised seagulls.
    text: Zorganizowana grupa przestępcza mew.
    keyword: mewa
  cucumber:
    source: A cucumber of championship standard.
    text: Ogórek klasy mistrzowskiej.
    keyword: ogórek
  peru:
    source: Fleeing to Peru.
    text: Rzucenie wszystkiego i ucieczka do Paragwaju.
    keyword: Paragwaj
  lover:
    source: Grandmother’s lover, Raoul.
    text: Kochanek babci, Alfredo.
    keyword: kochanek
  die:
    source: Waiting for someone to die.
    text: Czekanie, aż stryj wreszcie umrze.
    keyword: stryj
  toast:
    source: Cold toast and resentment.
    text: Zimna herbata i pretensje.
    keyword: pretensje
  trombone:
    source: A trombone in the night.
    text: Puzon w środku nocy.
    keyword: puzon
  disappointment:
    source: Mother’s disappointment.
    text: Ciężkie westchnienie matki.
    keyword: westchnienie
  fig:
    source: The fig leaf, a size too large.
    text: Listek figowy o numer za duży.
    keyword: listek
  cushion:
    source: Screaming into a cushion.
    text: Wycie w poduszkę.
    keyword: poduszka
  jam:
    source: A will written in jam.
    text: Testament spisany dżemem.
    keyword: dżem
  affair:
    source: An affair so dull that nobody will gossip about it.
    text: Romans tak nudny, że nikt o nim nie plotkuje.
    keyword: romans
  chutney:
    source: Grandmother’s chutney, now unstable.
    text: Kompot o sile rażenia granatu.
    keyword: kompot
  sea:
    source: Declaring war on the sea.
    text: Wypowiedzenie wojny Bałtykowi.
    keyword: Bałtyk
  surgeon:
    source: A surgeon who is having a go.
    text: Chirurg, który zawsze chciał spróbować.
    keyword: chirurg
  lust:
    source: Lust, Tuesdays and Fridays.
    text: Żądza, we wtorki i piątki.
    keyword: żądza
  seance:
    source: Spelling out something filthy at the séance.
    text: Świntuszenie z zaświatów.
    keyword: zaświaty
  hired:
    source: Friends, hired.
    text: Przyjaciele płatni od godziny.
    keyword: przyjaciel
  plumber:
    source: The plumber’s sharp intake of breath.
    text: Hydraulik kręcący głową nad cudzą robotą.
    keyword: hydraulik
  widowhood:
    source: Do-it-yourself widowhood.
    text: Wdowieństwo na własną rękę.
    keyword: wdowieństwo
  donkey:
    source: A donkey with seniority.
    text: Osioł z wysługą lat.
    keyword: osioł
  ladder:
    source: An admirer with a ladder.
    text: Absztyfikant z drabiną.
    keyword: drabina
  bastard:
    source: The bastard, home for Christmas.
    text: Bękart przy wolnym nakryciu w Wigilię.
    keyword: bękart
  knees:
    source: Knees like two angry turnips.
    text: Kolana jak dwie obrażone kalarepy.
    keyword: kalarepa
  hermit:
    source: Keeping a hermit for tax purposes.
    text: Pustelnik trzymany dla ulgi podatkowej.
    keyword: pustelnik
  sneeze:
    source: A sneeze with a full mouth.
    text: Kichnięcie z ustami pełnymi barszczu.
    keyword: barszcz
  tights:
    source: Ceremonial tights.
    text: Rajtuzy galowe.
    keyword: rajtuzy
  mayor:
    source: Getting the Mayor down from the roof.
    text: Zdejmowanie burmistrza z dachu.
    keyword: burmistrz
  cellar:
    source: The cellar, and those who live there.
    text: Piwnica i jej mieszkańcy.
    keyword: piwnica
  bear:
    source: A bear, acting on instructions.
    text: Niedźwiedź, który tylko wykonuje polecenia.
    keyword: niedźwiedź
  adultery:
    source: Adultery, with a packed lunch.
    text: Cudzołóstwo z własnym prowiantem.
    keyword: cudzołóstwo
  bald:
    source: Going bald in a single afternoon.
    text: Wyłysienie w jedno popołudnie.
    keyword: wyłysienie
  enema:
    source: An enema for the road.
    text: Lewatywa na drogę.
    keyword: lewatywa
  choir:
    source: The choir, drunk.
    text: Chór parafialny po spożyciu.
    keyword: chór
  moaning:
    source: The wrong sort of moaning.
    text: Nie ten rodzaj jęków.
    keyword: jęk
  opium:
    source: Socially acceptable opium.
    text: Opium, ale tylko towarzysko.
    keyword: opium
  father:
    source: Becoming one’s father.
    text: Powolna przemiana we własnego ojca.
    keyword: ojciec
  tweed:
    source: Tweed, next to the skin.
    text: Góralski sweter na gołe ciało.
    keyword: sweter
  punch:
    source: A glass eye in the punch.
    text: Szklane oko w ponczu.
    keyword: poncz
  patience:
    source: Cheating at patience and losing.
    text: Pasjans przegrany mimo oszustw.
    keyword: pasjans
  ransom:
    source: A ransom the family considers a bit steep.
    text: Okup, zdaniem rodziny mocno zawyżony.
    keyword: okup
  convent:
    source: Sleepwalking into the convent, again.
    text: Lunatykowanie, znów prosto do klasztoru.
    keyword: klasztor
  egg:
    source: An egg, produced from nowhere.
    text: Jajko wyjęte nie wiadomo skąd.
    keyword: jajko
  whist:
    source: Strip whist.
    text: Rozbierany tysiąc.
    keyword: tysiąc
  bride:
    source: The bride, accelerating.
    text: Panna młoda nabierająca prędkości.
    keyword: panna
  balloon:
    source: Two idiots and a balloon.
    text: Dwóch durniów i balon.
    keyword: balon
  railings:
    source: Getting one’s head stuck in the railings.
    text: Głowa zaklinowana między sztachetami.
    keyword: sztacheta
  seduction:
    source: Putting one’s back out during the seduction.
    text: Atak korzonków w trakcie uwodzenia.
    keyword: korzonki
  hedgehog:
    source: A hedgehog, mistaken for the sponge.
    text: Jeż pomylony z gąbką.
    keyword: jeż
  borrowed:
    source: Returning a borrowed husband in poor condition.
    text: Zwrot pożyczonego męża ze śladami użytkowania.
    keyword: zwrot
  heiress:
    source: An heiress with a promising cough.
    text: Dziedziczka z obiecującym kaszlem.
    keyword: dziedziczka
  boil:
    source: A boil with its own pulse.
    text: Czyrak z własnym tętnem.
    keyword: czyrak
  fun:
    source: Organised fun.
    text: Przymusowe oczepiny.
    keyword: oczepiny
  cook:
    source: The cook’s missing bandage.
    text: Zaginiony plaster kucharki.
    keyword: kucharka
  peacock:
    source: A peacock, screaming.
    text: Wodzirej na skraju obłędu.
    keyword: wodzirej
  bigamy:
    source: Bigamy, through absent-mindedness.
    text: Bigamia przez roztargnienie.
    keyword: bigamia
  toenails:
    source: A jar of toenails, labelled by year.
    text: Obcięte paznokcie w słoikach, rocznikami.
    keyword: słoik
  varnish:
    source: Breath that strips varnish.
    text: Chuch, od którego schodzi politura.
    keyword: chuch
  rematch:
    source: Losing to a six-year-old and demanding a rematch.
    text: Żądanie rewanżu od sześciolatka.
    keyword: rewanż
  scotsmen:
    source: Four Scotsmen and a gust of wind.
    text: Czterech Szkotów i podmuch wiatru.
    keyword: Szkot
  soprano:
    source: A soprano, at close range.
    text: Sopranistka z bliskiej odległości.
    keyword: sopranistka
  view:
    source: A shallow grave with a lovely view.
    text: Płytki grób z pięknym widokiem.
    keyword: widok
  banquet:
    source: A banquet, now in its third week.
    text: Trzeci tydzień poprawin.
    keyword: poprawiny
  cow:
    source: The upstairs cow.
    text: Krowa z pierwszego piętra.
    keyword: krowa
  letter:
    source: A love letter addressed “To whom it may concern”.
    text: Liścik miłosny z nagłówkiem „Szanowni Państwo”.
    keyword: liścik
  toothbrush:
    source: Sharing a toothbrush.
    text: Wspólna szczoteczka do zębów.
    keyword: szczoteczka
  undertaker:
    source: The undertaker, looking one up and down.
    text: Taksujące spojrzenie grabarza.
    keyword: grabarz
  curtains:
    source: Wiping it on the curtains.
    text: Wycieranie tego w firankę.
    keyword: firanka
  squeeze:
    source: One last squeeze.
    text: Uszczypnięcie na odchodne.
    keyword: uszczypnięcie
  finger:
    source: An unexpected finger.
    text: Niespodziewany palec.
    keyword: palec
  gunpowder:
    source: Loose gunpowder.
    text: Proch strzelniczy luzem.
    keyword: proch
  sheep:
    source: A sheep with bedroom eyes.
    text: Owca o powłóczystym spojrzeniu.
    keyword: owca
  turnips:
    source: Counterfeit turnips.
    text: Podrabiana brukiew.
    keyword: brukiew
  jelly:
    source: Jelly, trembling with anticipation.
    text: Zimne nóżki drżące z podniecenia.
    keyword: nóżki
  jog:
    source: Paying a man to jog on one’s behalf.
    text: Lokaj, który gimnastykuje się za pana.
    keyword: lokaj
  bosom:
    source: A bosom that enters the room first.
    text: Biust, który wchodzi do salonu pierwszy.
    keyword: biust
  suppository:
    source: A suppository the size of a pear.
    text: Czopek wielkości gruszki.
    keyword: czopek
  clock:
    source: Living in the grandfather clock.
    text: Szwagier zamieszkały w zegarze.
    keyword: zegar
  faking:
    source: Faking it, in French.
    text: Ekstaza udawana po francusku.
    keyword: ekstaza
  dentist:
    source: The dentist’s knee on one’s chest.
    text: Kolano dentysty na klatce piersiowej.
    keyword: dentysta
  married:
    source: Waking up married.
    text: Pobudka z obrączką na palcu.
    keyword: obrączka
  handkerchiefs:
    source: Slightly used handkerchiefs.
    text: Chusteczki, mało używane.
    keyword: chusteczka
  wind:
    source: Wind, trapped since the coronation.
    text: Wiatry wstrzymywane od koronacji.
    keyword: wiatry
  knitting:
    source: Knitting, with menaces.
    text: Szydełkowanie z groźbą karalną.
    keyword: szydełkowanie
  cat:
    source: The cat’s open contempt.
    text: Jawna pogarda kota.
    keyword: kot
  celibacy:
    source: Celibacy, not by choice.
    text: Celibat z braku chętnych.
    keyword: celibat
  warning:
    source: Bending over without warning.
    text: Skłon bez ostrzeżenia.
    keyword: skłon
  funeral:
    source: Overtaking the funeral on a bend.
    text: Wyprzedzanie konduktu na trzeciego.
    keyword: kondukt
  codpiece:
    source: A codpiece full of loose change.
    text: Ułańska fantazja bez pokrycia w gotówce.
    keyword: fantazja
  audibly:
    source: Suffering, audibly.
    text: Cierpienie w milczeniu, ale tak, żeby było słychać.
    keyword: cierpienie
  chaperone:
    source: A chaperone who wants to join in.
    text: Przyzwoitka, która chce dołączyć.
    keyword: przyzwoitka
  plague:
    source: The plague, but only a touch.
    text: Lekka dżuma.
    keyword: dżuma
  tongs:
    source: The tongs.
    text: Obcęgi.
    keyword: obcęgi
  creditor:
    source: Naming the child after a creditor.
    text: Nazwanie pierworodnego na cześć komornika.
    keyword: komornik
  ostrich:
    source: An ostrich in a confined space.
    text: Struś w ciasnym pomieszczeniu.
    keyword: struś
  brothel:
    source: Forgetting why one came into the brothel.
    text: Wejście do zamtuza i zapomnienie po co.
    keyword: zamtuz
  cake:
    source: Ill-gotten cake.
    text: Sernik pochodzący z przestępstwa.
    keyword: sernik
  viscount:
    source: Being bitten by a viscount.
    text: Ukąszenie przez hrabiego.
    keyword: hrabia
  arson:
    source: Arson, as a hint.
    text: Pożar jako delikatna aluzja.
    keyword: aluzja
  asked:
    source: Undressing at the doctor’s when nobody asked.
    text: Rozebranie się do naga u okulisty.
    keyword: okulista
  tripe:
    source: Tripe surprise.
    text: Flaki z niespodzianką.
    keyword: flaki
  science:
    source: Selling Grandmother to science, slightly early.
    text: Przekazanie babci nauce, nieco przed czasem.
    keyword: babcia
  snoring:
    source: Face-down snoring.
    text: Chrapanie twarzą w sałatce.
    keyword: chrapanie
  chauffeur:
    source: A chauffeur who drives by ear.
    text: Szofer jeżdżący na słuch.
    keyword: szofer
  woodworm:
    source: Woodworm in the wooden leg.
    text: Korniki w drewnianej nodze.
    keyword: kornik
  hat:
    source: A hat that ends friendships.
    text: Kapelusz, który kończy przyjaźnie.
    keyword: kapelusz
  tickling:
    source: Tickling, between consenting magistrates.
    text: Łaskotki za obopólną zgodą rejentów.
    keyword: łaskotki
  bedsprings:
    source: Bedsprings, in waltz time.
    text: Łóżko skrzypiące na trzy czwarte.
    keyword: skrzypieć
  ship:
    source: Going down with the ship, in the harbour.
    text: Bohaterskie pójście na dno, jeszcze w porcie.
    keyword: port
  roof:
    source: Pawning the roof.
    text: Dach oddany do lombardu.
    keyword: lombard
  mistress:
    source: A mistress who prefers the wife.
    text: Kochanka, która woli żonę.
    keyword: kochanka
  key:
    source: Swallowing the key.
    text: Połknięcie klucza.
    keyword: klucz
  furniture:
    source: Human furniture.
    text: Ubogi krewny w roli podnóżka.
    keyword: podnóżek
  poodle:
    source: A poodle with a criminal record.
    text: Pudel recydywista.
    keyword: pudel
  zip:
    source: The zip, and what it caught.
    text: Rozporek i to, co przyciął.
    keyword: rozporek
  general:
    source: The General’s teddy bear.
    text: Pluszowy miś generała.
    keyword: generał
  hysteria:
    source: Hysteria, the men’s kind.
    text: Mężczyzna z katarem.
    keyword: katar
  waiter:
    source: A waiter who has heard the whole thing.
    text: Kelner, który wszystko słyszał.
    keyword: kelner
  county:
    source: Fathering most of the county.
    text: Spłodzenie połowy powiatu.
    keyword: powiat
  haddock:
    source: Eau de haddock.
    text: Woda kolońska o nucie makreli.
    keyword: makrela
  assassin:
    source: An assassin on his first day.
    text: Zamachowiec na okresie próbnym.
    keyword: zamachowiec
  cigar:
    source: The wet end of the cigar.
    text: Mokry koniec cygara.
    keyword: cygaro
  nudity:
    source: Nudity, sudden and total.
    text: Nagość, nagła i zupełna.
    keyword: nagość
  pork:
    source: Smuggling pork into the ballet.
    text: Przemyt kaszanki do filharmonii.
    keyword: kaszanka
  footman:
    source: The footman’s magnificent calves.
    text: Boskie łydki stangreta.
    keyword: łydki
  costume:
    source: Dying in a stupid costume.
    text: Śmierć w idiotycznym przebraniu.
    keyword: przebranie
  moths:
    source: Ten thousand moths.
    text: Dziesięć tysięcy moli.
    keyword: mole
  snail:
    source: A snail, gaining.
    text: Ślimak, coraz bliżej.
    keyword: ślimak
  flannel:
    source: Flannel pyjamas, ripped off in ecstasy.
    text: Flanelowa piżama zdarta w ekstazie.
    keyword: piżama
  crotch:
    source: Squeezing past, crotch first.
    text: Przeciskanie się w teatrze kroczem do siedzących.
    keyword: krocze
  gap:
    source: The gap in the dressing gown.
    text: Niedomknięty szlafrok.
    keyword: szlafrok
  spoons:
    source: Counting the spoons while the guests are still there.
    text: Przeliczanie łyżeczek jeszcze przy gościach.
    keyword: łyżeczka
  despair:
    source: Despair, with a slice of lemon.
    text: Rozpacz z plasterkiem cytryny.
    keyword: rozpacz
  invoice:
    source: An invoice for one’s upbringing.
    text: Faktura za wychowanie.
    keyword: faktura
  rhododendrons:
    source: Squatting in the rhododendrons.
    text: Kucanie w rododendronach.
    keyword: rododendron
  nurse:
    source: The nurse with the cold hands.
    text: Pielęgniarka o lodowatych dłoniach.
    keyword: pielęgniarka
  belch:
    source: A belch that blows out the candles.
    text: Beknięcie, od którego gasną świece.
    keyword: beknięcie
  witchcraft:
    source: Witchcraft, probably.
    text: Czary, jak nic.
    keyword: czary
  in-laws:
    source: The in-laws, indefinitely.
    text: Teściowie na czas nieokreślony.
    keyword: teściowie
  shovel:
    source: A shovel and no questions.
    text: Łopata i żadnych pytań.
    keyword: łopata
  catapult:
    source: A catapult for surplus relatives.
    text: Katapulta na zbędnych krewnych.
    keyword: katapulta
  whisking:
    source: Vigorous whisking.
    text: Energiczne ubijanie piany.
    keyword: piana
  hippopotamus:
    source: A hippopotamus, bought while drunk.
    text: Hipopotam kupiony po kilku głębszych.
    keyword: hipopotam
  poisoner:
    source: A poisoner with excellent references.
    text: Trucicielka z doskonałymi referencjami.
    keyword: trucicielka
  american:
    source: An American, explaining.
    text: Wuj z Ameryki, który wie lepiej.
    keyword: Ameryka
  sandwich:
    source: A sandwich of historical interest.
    text: Kanapka wpisana do rejestru zabytków.
    keyword: kanapka
  statue:
    source: A statue of oneself, generously proportioned.
    text: Własny pomnik, hojnie obdarzony.
    keyword: pomnik
  pause:
    source: The pause before “Of course I love you”.
    text: Pauza przed „oczywiście, że cię kocham”.
    keyword: pauza
  brandy:
    source: Brandy, applied externally.
    text: Koniak stosowany zewnętrznie.
    keyword: koniak
  ventriloquist:
    source: A ventriloquist at the autopsy.
    text: Brzuchomówca na sekcji zwłok.
    keyword: brzuchomówca
  plaits:
    source: Nose hair, in plaits.
    text: Warkocz z włosów w nosie.
    keyword: warkocz
  chandelier:
    source: The chandelier, briefly supporting two adults.
    text: Żyrandol, który przez chwilę utrzymał dwoje dorosłych.
    keyword: żyrandol
  nightgown:
    source: A nightgown with a hatch.
    text: Koszula nocna z lufcikiem.
    keyword: lufcik
  pond:
    source: Waltzing into the pond.
    text: Walc zakończony w stawie.
    keyword: walc
  slipper:
    source: A heat-seeking slipper.
    text: Kapeć samonaprowadzający.
    keyword: kapeć
  archbishop:
    source: Mooning the Archbishop.
    text: Goły tyłek wypięty na prymasa.
    keyword: prymas
  itch:
    source: An itch that cannot be addressed in church.
    text: Swędzenie, z którym w kościele nic nie da się zrobić.
    keyword: swędzenie
  wax:
    source: Hot wax and a misunderstanding.
    text: Gorący wosk i nieporozumienie.
    keyword: wosk
  dowry:
    source: A dowry of one pig.
    text: Posag w wysokości jednej świni.
    keyword: posag
  aroused:
    source: Being slightly too aroused.
    text: Odrobinę zbyt widoczne podniecenie.
    keyword: podniecenie
  maid:
    source: Borrowing money from the maid.
    text: Chwilówka u własnej pokojówki.
    keyword: chwilówka
  governess:
    source: The last thing the governess saw.
    text: Ostatnia rzecz, jaką widziała guwernantka.
    keyword: guwernantka
  dumplings:
    source: Dumplings, like fists.
    text: Pyzy jak pięści.
    keyword: pyzy
  divorce:
    source: A really satisfying divorce.
    text: Naprawdę udany rozwód.
    keyword: rozwód
  melon:
    source: Ten minutes alone with a melon.
    text: Dziesięć minut sam na sam z arbuzem.
    keyword: arbuz
  stranger:
    source: Warming one’s hands on a stranger.
    text: Grzanie rąk o nieznajomego.
    keyword: nieznajomy
  mutiny:
    source: A mutiny on a rowing boat.
    text: Bunt załogi kajaka.
    keyword: kajak
  penguin:
    source: A penguin, hired as a waiter.
    text: Pingwin zatrudniony jako kelner.
    keyword: pingwin
  crab:
    source: A crab with a firm grip on the family jewels.
    text: Rak wczepiony w klejnoty rodowe.
    keyword: klejnoty
  scarecrow:
    source: A scarecrow one has feelings for.
    text: Strach na wróble, do którego coś się czuje.
    keyword: strach
  frogs:
    source: Frogs, by the hundredweight.
    text: Kwintal żab.
    keyword: żaba
  murder:
    source: Murder, within reason.
    text: Morderstwo w granicach rozsądku.
    keyword: morderstwo
  queue:
    source: A queue of lovers for the wardrobe.
    text: Kolejka kochanków do szafy.
    keyword: kolejka
  intervals:
    source: A short speech, with two intervals.
    text: Krótka przemowa z dwoma antraktami.
    keyword: antrakt
  leg:
    source: A leg, unclaimed.
    text: Noga, do której nikt się nie przyznaje.
    keyword: noga
  syphilis:
    source: Syphilis, from a very good family.
    text: Syfilis z bardzo dobrego domu.
    keyword: syfilis
  hedge:
    source: Being found in a hedge.
    text: Odnalezienie się nad ranem w żywopłocie.
    keyword: żywopłot
  tandem:
    source: Sharing a tandem with one’s enemy.
    text: Przejażdżka tandemem z wrogiem.
    keyword: tandem
  hangover:
    source: The hangover of a lifetime.
    text: Kac stulecia.
    keyword: kac
  shepherdess:
    source: Dressing as a shepherdess.
    text: Wąsaty major w stroju pastereczki.
    keyword: pastereczka
  inbreeding:
    source: Two hundred years of inbreeding.
    text: Dwieście lat żenienia się z kuzynkami.
    keyword: kuzynka
  sideburns:
    source: A mouthful of someone else’s sideburns.
    text: Usta pełne cudzych bokobrodów.
    keyword: bokobrody
  striptease:
    source: An exceptionally slow striptease.
    text: Striptiz w tempie poloneza.
    keyword: striptiz
  vet:
    source: The vet, since he was here anyway.
    text: Weterynarz, skoro już tu jest.
    keyword: weterynarz
  duck:
    source: Punching a duck.
    text: Bójka z kaczką.
    keyword: kaczka
  nostrils:
    source: Nostrils one could park a carriage in.
    text: Nozdrza, w których zawróciłaby dorożka.
    keyword: nozdrza
  club-rule:
    source: The club does not admit women, for fear they would put a stop to ___.
    text: Klub nie przyjmuje pań. Zaraz by pytały, po co nam ___.
  died-as-lived:
    source: 'He died as he lived: apologising for ___.'
    text: 'Zmarł tak, jak żył: w ręku kieliszek, w sercu ojczyzna, w głowie ___.'
  not-what-it-looks:
    source: Darling, I can explain. I was only showing her ___.
    text: Kochanie, wszystko ci wytłumaczę. Ona tylko pytała, co to ___, więc jej pokazałem.
  butler-resigns:
    source: Why has the butler resigned?
    text: Dlaczego kamerdyner złożył wymówienie?
  eldest-son:
    source: To my eldest son I leave the house. To my youngest, who knows what he did, I leave ___.
    text: Dla najstarszego syna dwór z parkiem. Dla najmłodszego, już on wie za co, ___.
  doctor-prescribes:
    source: The doctor has prescribed sea air, bed rest and ___.
    text: 'Zalecenia lekarskie: wyjazd do wód, dużo snu i trzy razy dziennie ___.'
  wedding-night:
    source: Nothing my mother told me about the wedding night prepared me for ___.
    text: Mama mówiła, że w noc poślubną wystarczy zamknąć oczy. Otwieram, a tam ___.
  lonely-hearts:
    source: Gentleman, 58, own teeth, seeks lady who is not put off by ___.
    text: Kawaler, lat 58, zęby własne, pozna panią, dla której ___ to nie przeszkoda.
  coroner:
    source: The coroner blamed ___, then asked for a moment to stop laughing.
    text: Biegły orzekł, że przyczyna zgonu to ___, po czym wyszedł się pośmiać.
  empire-built:
    source: What really built the Empire?
    text: Co tak naprawdę zgubiło Rzeczpospolitą?
  ladies-withdrawn:
    source: Now that the ladies have withdrawn, gentlemen, who’s for ___?
    text: Skoro panie już wyszły, to co, panowie? Po koniaczku i ___?
  never-cried:
    source: I saw my father cry only once, and it was over ___.
    text: Ojciec płakał tylko raz. Powtarzał przez łzy, że ___ to jednak piękna rzecz.
  marriage-secret:
    source: The secret of our long marriage? Patience, respect and ___.
    text: Sekret naszego długiego pożycia? Cierpliwość, szacunek i ___.
  merciful-court:
    source: The court is merciful. You may choose between ten years in prison and ___.
    text: Sąd jest dziś łaskawy. Do wyboru dziesięć lat twierdzy albo ___.
  memoirs:
    source: My memoirs run to three volumes, two of them about ___.
    text: Moje pamiętniki mają trzy tomy. Pierwszy to kariera, dwa pozostałe to ___.
  locked-room:
    source: You may go anywhere in the castle, my dear, except the room I keep for ___.
    text: Cały zamek jest twój, najdroższa. Tylko nie pytaj, po co mi w wieży ___.
  lifeboat-room:
    source: I am sorry, madam, there is no room in the lifeboat. We need the space for ___.
    text: 'Pani wybaczy, ale w szalupie obowiązuje kolejność: najpierw ___, potem kobiety i dzieci.'
  fortune-source:
    source: We don’t like to talk about it, but the family made its money from ___.
    text: Niechętnie o tym mówimy, ale źródło rodzinnej fortuny to ___.
  anyone-object:
    source: Stop the wedding! The bride deserves to know about ___!
    text: Przerwać ślub! Panna młoda musi wiedzieć, że prawdziwa miłość tego człowieka to ___!
  gentleman-caller:
    source: There is a man at the door, sir. He says it’s about ___.
    text: Jaśnie panie, przyszedł jakiś człowiek. Mówi, że albo sto rubli, albo ___.
  queen-unamused:
    source: What finally amused the Queen?
    text: Co w końcu rozśmieszyło królową?
  expedition-diary:
    source: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
    text: Dziennik wyprawy, dzień 94. Psy zjedzone. Jedyne, co trzyma nas przy życiu, to ___.
  state-of-knees:
    source: Elementary, Doctor. Those marks on his knees can only be explained by ___.
    text: To elementarne, doktorze. Takie ślady na kolanach to albo pielgrzymka, albo ___.
  daughters-hand:
    source: You wish to marry my daughter? And what can you offer her, apart from ___?
    text: Prosi pan o rękę mojej córki? Przecież cały pański majątek to ___!
  hotel-review:
    source: Charming hotel, splendid views. One star deducted for ___.
    text: Pensjonat uroczy, widoki przepiękne. Odejmuję gwiazdkę, bo w pokoju obok przez całą noc ___.
  confession:
    source: Forgive me, Father, for I have enjoyed ___.
    text: Więcej grzechów nie pamiętam. A nie, jeszcze ___.
  olympic-gold:
    source: We came last in everything else, but we did win gold for ___.
    text: Z igrzysk wracamy bez medalu, bo nasza jedyna mocna strona to ___.
  minister-resigns:
    source: The Minister has resigned in order to devote more time to ___.
    text: Minister podał się do dymisji. Jak oświadczył, są w życiu sprawy ważniejsze, na przykład ___.
  no-guns:
    source: We have no bullets left, men. We shall have to rely on ___.
    text: Żołnierze, skończyła się amunicja. Nasza ostatnia nadzieja to ___.
  annulment:
    source: On what grounds was the marriage annulled?
    text: Co przekonało sąd biskupi do unieważnienia małżeństwa?
  coat-of-arms:
    source: Our coat of arms shows two lions recoiling from ___.
    text: Nasz herb? Po bokach dwa zażenowane lwy, a pośrodku ___.
  insurers:
    source: We regret, sir, that your policy covers fire, flood and locusts, but not ___.
    text: Przykro nam, polisa obejmuje pożar, powódź i szarańczę, ale ___ to już pański problem.
  fortune-teller:
    source: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
    text: 'Karty nie kłamią: brunet wieczorową porą, daleka podróż, a potem… ojej. A potem ___.'
  money-happiness:
    source: Money cannot buy happiness, but it does pay for ___.
    text: Pieniądze szczęścia nie dają. Prawdziwe szczęście to ___.
  family-christmas:
    source: It isn’t really Christmas until someone brings up ___.
    text: 'Wigilia jak co roku: opłatek, barszcz, a koło dziewiątej ___.'
  manor-for-sale:
    source: 'For sale: manor house, forty rooms. Very cheap, on account of ___.'
    text: Sprzedam dwór, czterdzieści pokoi. Tanio, bo w pakiecie ___.
  nothing-to-declare:
    source: “Anything to declare, sir?” “Only ___.”
    text: „Ma pan coś do oclenia?” „Skądże. To tylko ___, na własny użytek”.
  heaven:
    source: I have seen Heaven, and frankly it is mostly ___.
    text: Widziałem niebo. Szczerze mówiąc, to głównie ___.
  after-dark:
    source: What is twopence extra at Madame Fifi’s?
    text: Co u madame Fifi jest za dopłatą?
  gravestone:
    source: Here lies Sir Edmund, who thought he could handle ___.
    text: 'Tu spoczywa śp. Edmund. Jego ostatnie słowa: „Spokojnie, to tylko ___”.'
  late-husband:
    source: Your late husband is with us, madam. He says the only thing he misses is ___.
    text: Duch pani męża jest z nami. Mówi, że jedyne, za czym tęskni, to ___.
  bedtime-story:
    source: And they all lived happily ever after, until the princess found out about ___.
    text: I żyliby długo i szczęśliwie, gdyby nie ___.
  bank-manager:
    source: Let me see if I follow, sir. You want the bank to lend you £40,000 for ___?
    text: Czy ja dobrze rozumiem? Chce pan czterdzieści tysięcy kredytu, a cały pański pomysł na interes to ___?
  royal-visit:
    source: The King will be here in five minutes! For God’s sake, do something about ___!
    text: Najjaśniejszy Pan będzie tu za pięć minut, a u nas na środku salonu ___!
  in-the-mood:
    source: Not tonight, Henry. I am still recovering from ___.
    text: Nie dziś, Henryku. Najpierw migrena, potem ___… Ja już nie mam siły.
  telegram:
    source: ARRIVED SAFELY STOP DO NOT TELL MOTHER ABOUT ___ STOP
    text: DOJECHAŁEM STOP NA MIEJSCU ___ STOP NIE MÓWCIE MAMIE STOP
  dear-sir:
    source: Sir, I have taken your newspaper for fifty years, but I draw the line at ___.
    text: Szanowna Redakcjo! Czytam Was od pół wieku, ale żeby na pierwszej stronie ___?!
  village-fete:
    source: After last year, the village fête will have a separate tent for ___.
    text: Po zeszłorocznych zajściach proboszcz przypomina, że odpust to odpust, a nie ___.
  stiff-upper-lip:
    source: What do the English have instead of therapy?
    text: Co Polak ma zamiast terapii?
  ghost-unfinished:
    source: Every night the Grey Lady walks these halls, complaining about ___.
    text: 'Co noc Biała Dama snuje się po krużgankach i zawodzi: „Gdyby nie ___, żyłabym do dziś!”.'
  royal-society:
    source: Gentlemen of the Academy, I have succeeded in generating electricity from ___.
    text: Panowie profesorowie, węgiel to przeżytek. Źródło energii jutra to ___!
  major-expelled:
    source: What finally got the Major thrown out of the club?
    text: Co przesądziło o wyrzuceniu majora z klubu?
  jilted:
    source: I would marry you tomorrow, Cecil, if it were not for ___.
    text: Wyszłabym za pana choćby jutro, panie Zygmuncie, gdyby nie ___.
  surrender-terms:
    source: The enemy held out for nine months. Then we threatened them with ___.
    text: 'Twierdza broniła się dziewięć miesięcy. Padła w kwadrans po ultimatum: kapitulacja albo ___.'
  honeymoon-short:
    source: Why are they back from the honeymoon already?
    text: Czemu oni już wrócili z podróży poślubnej?
  best-man:
    source: I have known the groom for twenty years, and I have been asked not to mention ___.
    text: Znam pana młodego dwadzieścia lat i obiecałem mu, że ___ to dziś temat zakazany.
  family-curse:
    source: Every old family has its curse. Ours is ___.
    text: Każdy stary ród ma swoją klątwę. Nasza to ___.
  bring-a-mop:
    source: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
    text: W bibliotece znowu ___. Odpowiedzialnego za to członka klubu prosimy o przybycie ze ścierką.
  this-medal:
    source: And this medal, my dear, I was given for ___.
    text: A ten order? Stare dzieje. Noc, okopy, tylko ja i ___.
  last-request:
    source: The condemned man declined a cigarette. His last wish involved ___.
    text: Skazaniec podziękował za papierosa. Oznajmił, że jego ostatnie życzenie to ___.
  upper-classes:
    source: What separates us from the animals?
    text: Co odróżnia nas od zwierząt?
  economies:
    source: Times are hard. We have sold the silver and sacked the cook, but I will not give up ___.
    text: Czasy są ciężkie. Sprzedałem srebra, odprawiłem kucharkę. Mój ostatni luksus to ___.
  captain-speaking:
    source: This is your captain. There is no cause for alarm, but has any passenger experience of ___?
    text: Mówi kapitan. Nie ma powodu do paniki, ale czy ktoś z państwa wie, co robić, gdy na pokładzie ___?
  tomb-opened:
    source: These hieroglyphs are quite clear. The Pharaoh was obsessed with ___.
    text: 'Hieroglify nie pozostawiają wątpliwości: prawdziwa klątwa faraona to ___.'
  lowered-fan:
    source: She lowered her fan and whispered, “My husband refuses even to discuss ___.”
    text: 'Opuściła wachlarz i szepnęła: „Mój mąż nawet nie wie, co to ___”.'
  midlife:
    source: Some men turn fifty and buy a yacht. Father has turned to ___.
    text: Inni po pięćdziesiątce kupują jacht. Tatuś uznał, że ___ to lepszy pomysł.
  charity-appeal:
    source: Just one shilling a month can save a distressed aristocrat from ___.
    text: Już złotówka miesięcznie sprawi, że zubożały hrabia zapomni, co to ___.
  eleventh:
    source: There was an eleventh commandment, but Moses was rather fond of ___.
    text: Było i jedenaste przykazanie, ale Mojżesz uznał, że ___ to jeszcze nie grzech.
  new-sport:
    source: What is all the rage among the better families this season?
    text: Co jest w tym sezonie ostatnim krzykiem mody w lepszych domach?
  guests-leave:
    source: How does one get the last guests to leave?
    text: Co najskuteczniej wypłasza ostatnich gości?
  great-age:
    source: Lady Agatha, 104, puts her great age down to ___.
    text: Pani Leokadia ma 104 lata. Jej przepis na długie życie to kefir i ___.
  reference:
    source: Mary was with us for six years. She is clean, punctual and no stranger to ___.
    text: Marysia służyła u nas sześć lat. Jest czysta i punktualna, a jej specjalność to ___.
  birthday-surprise:
    source: Keep your eyes shut, darling! You remember how you’ve always been curious about ___?
    text: Nie podglądaj, kochanie! Jeszcze chwilka… Już! Oto ___!
  drunk-purchase:
    source: What seemed a marvellous idea after the third bottle?
    text: Co po trzeciej butelce wydawało się świetnym pomysłem?
  spy-talk:
    source: So, you refuse to talk. Igor! Introduce our guest to ___.
    text: A więc nie chce pan mówić. Igor! Pokaż naszemu gościowi, co to znaczy ___.
  how-dare-you:
    source: I am appalled, sir, by ___[1]! Appalled! And what do you charge for ___[1]?
    text: '___[1]? W moim domu?! Skandal! Hańba! A tak z ciekawości: po ile u pana ___[1]?'
  family-ruin:
    source: My grandfather was ruined by ___[1]. My father was ruined by ___[1]. But I have a system.
    text: ___[1] to zguba mojego dziadka. ___[1] to zguba mojego ojca. Ale ja mam system.
  came-for:
    source: I married him for ___. I poisoned him because of ___.
    text: Dlaczego za niego wyszłam? ___. Dlaczego go otrułam? ___.
  evening-programme:
    source: The evening began with ___ and ended, as the police report notes, with ___.
    text: Co za wieczór! Na zaproszeniu ___, a w protokole policji ___.
  old-remedy:
    source: Nanny always said there is no better cure for ___ than ___.
    text: Niania zawsze mówiła, że ___ to nic groźnego, a najlepsze lekarstwo to ___.
  cause-of-war:
    source: Historians agree that the war began over ___ and was ended by ___.
    text: Historycy są zgodni, że przyczyna wojny to ___, a jedyny jej skutek to ___.
  in-the-dark:
    source: In the dark, Inspector, anyone might mistake ___ for ___.
    text: Panie komisarzu, po ciemku każdy by pomyślał, że to ___, a nie ___.
  last-straw:
    source: I can put up with ___, Margaret. What I cannot forgive is ___.
    text: Ja rozumiem, Halino, ___. Ale żeby od razu ___?!
  slippery-slope:
    source: If we allow ___, the next thing you know the servants will want time off for ___.
    text: Służbie tylko pozwól! Dziś ___, jutro ___, a pojutrze rewolucja.
  doctors-ban:
    source: The doctor has made me give up ___, so now I live for ___.
    text: Doktor orzekł, że ___ to w moim wieku szaleństwo. Odtąd cała moja radość to ___.
  gift-exchange:
    source: For our anniversary I surprised her with ___. She retaliated with ___.
    text: Rocznica ślubu. Ode mnie w prezencie ___. Od niej w odwecie ___.
  obituary:
    source: We wish to correct yesterday’s obituary. Sir Hugh was famous not for ___ but for ___.
    text: Prostujemy wczorajszy nekrolog. Życiowa pasja zmarłego to nie ___, lecz ___.
  case-solved:
    source: I have solved it, Inspector. The motive was ___, the weapon was ___, and the alibi was ___.
    text: Sprawa jest jasna, komisarzu. Motyw to ___, narzędzie zbrodni to ___, a całe alibi to ___.
  three-ages:
    source: At twenty I dreamed of ___. At forty I settled for ___. At eighty I am kept alive by ___.
    text: Za młodu ___, po ślubie ___, a na starość już tylko ___.
  the-plan:
    source: The plan is simple. I distract the guards with ___, you threaten the manager with ___, and we blame it all on ___.
    text: Oto plan. Na wabia ___, na postrach ___, a w razie wpadki to nie my, to ___.
strings:
  motto:
    source: A game for people who should know better
    text: Gra dla tych, którym nie wypada
  blurb:
    source: One member asks a delicate question. The rest give answers that would get them thrown out of any decent club. The worst of you wins.
    text: Jedna osoba zadaje delikatne pytanie. Reszta odpowiada tak, że wyproszono by ją z każdego porządnego klubu. Wygrywa najgorzej wychowany.
  colophon:
    source: An unofficial edition, with original text and art. The Committee accepts no responsibility for anything said after the port.
    text: Wydanie nieoficjalne, z własnymi tekstami i ilustracjami. Zarząd Klubu nie odpowiada za słowa, które padły po nalewce.
  adults:
    source: For adults
    text: Dla dorosłych
  selection-starter:
    source: A First Evening
    text: Pierwszy wieczór
  selection-family:
    source: Family Edition
    text: Wydanie rodzinne
