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
  hearse:
    source: Waving at someone who was waving at the hearse.
    text: Odmachanie komuś, kto machał do karawanu.
    keyword: karawan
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
  cousins:
    source: Cousins.
    text: Kuzynostwo.
    keyword: kuzynostwo
  alley:
    source: Thanking the barber and crying in the alley.
    text: Napiwek dla fryzjera i płacz w bramie.
    keyword: fryzjer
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
    text: To coś, co pies ma w pysku.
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
  rescued:
    source: Being rescued by someone one dislikes.
    text: Ratunek z rąk kogoś, kogo się nie znosi.
    keyword: ratunek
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
  sweats:
    source: Meat sweats.
    text: Siódme poty po golonce.
    keyword: golonka
  rat:
    source: Eating over the sink like a rat.
    text: Jedzenie z garnka, po ciemku, jak szczur.
    keyword: szczur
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
  baby:
    source: An ugly baby, passed round for comment.
    text: Brzydkie niemowlę puszczone w obieg.
    keyword: niemowlę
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
  money:
    source: The smell of money.
    text: Zapach pieniędzy.
    keyword: pieniądze
  rummage:
    source: A quick rummage.
    text: Szybkie gmeranko.
    keyword: gmeranko
  gardener:
    source: Taking the gardener by surprise.
    text: Zachodzenie ogrodnika od tyłu.
    keyword: ogrodnik
  apology:
    source: An apology that makes it much worse.
    text: Przeprosiny gorsze od samej winy.
    keyword: przeprosiny
  thrusting:
    source: Thrusting.
    text: Ruchy posuwisto-zwrotne.
    keyword: ruchy
  dodo:
    source: The last dodo, in a white wine sauce.
    text: Ostatni tur, w sosie chrzanowym.
    keyword: tur
  direction:
    source: Saying goodbye, then walking in the same direction.
    text: Wylewne pożegnanie i marsz w tę samą stronę.
    keyword: pożegnanie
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
  bowl:
    source: Drinking the finger bowl and asking for the recipe.
    text: Wypicie wody z wazonu i prośba o przepis.
    keyword: wazon
  lodger:
    source: The lodger.
    text: Sublokator.
    keyword: sublokator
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
  bunting:
    source: Six miles of bunting and no explanation.
    text: Dożynki, które wymknęły się spod kontroli.
    keyword: dożynki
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
  captain:
    source: Calling everyone “Captain” to avoid learning names.
    text: Mówienie do każdego „kierowniku”.
    keyword: kierownik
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
  oozing:
    source: Oozing.
    text: Wydzielina.
    keyword: wydzielina
  nude:
    source: Sending a nude, in oils.
    text: Wysyłanie paniom własnego aktu, olej na płótnie.
    keyword: akt
  wig:
    source: A wig making its own way home.
    text: Peruka wracająca do domu o własnych siłach.
    keyword: peruka
  exorcism:
    source: Clapping on the wrong beat at an exorcism.
    text: Klaskanie nie do rytmu na egzorcyzmach.
    keyword: egzorcyzmy
  tongue:
    source: Too much tongue.
    text: Za dużo języka.
    keyword: język
  insurance:
    source: Insurance money.
    text: Polisa na życie męża.
    keyword: polisa
  god:
    source: A strongly worded letter to God.
    text: Ostre pismo do Pana Boga.
    keyword: pismo
  kneeling:
    source: The noise one now makes when kneeling.
    text: Stęknięcie, bez którego już się nie klęka.
    keyword: stęknięcie
  custard:
    source: Custard, under pressure.
    text: Budyń pod ciśnieniem.
    keyword: budyń
  thingy:
    source: Introducing one’s wife as “Thingy”.
    text: Żona, jak jej tam.
    keyword: żona
  butler:
    source: A butler who has seen it all and drawn diagrams.
    text: Kamerdyner, który wszystko widział i zrobił szkice.
    keyword: kamerdyner
  bucket:
    source: Whatever was in that bucket.
    text: To, co było w tamtym wiadrze.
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
  umbrella:
    source: Going back for one’s umbrella after storming out.
    text: Trzaśnięcie drzwiami i powrót po parasol.
    keyword: parasol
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
  opinion:
    source: A woman’s opinion.
    text: Kobieta z własnym zdaniem.
    keyword: kobieta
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
  minimum:
    source: The bare minimum.
    text: Absolutne minimum.
    keyword: minimum
  tassels:
    source: Tassels.
    text: Frędzle.
    keyword: frędzle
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
  measured:
    source: Being measured for something and not told what.
    text: Pan, który bierze miarę i nie mówi na co.
    keyword: miara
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
  collapse:
    source: Complete emotional collapse.
    text: Kompletne załamanie nerwowe.
    keyword: załamanie
  confidence:
    source: Unearned confidence.
    text: Niczym nieuzasadniona pewność siebie.
    keyword: pewność
  kiss:
    source: A long, damp kiss from a relative.
    text: Długi, wilgotny całus od cioci.
    keyword: ciocia
  daughters:
    source: Fourteen identical daughters.
    text: Czternaście identycznych córek.
    keyword: córka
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
  urge:
    source: The urge.
    text: Chuć.
    keyword: chuć
  village:
    source: The village idiot’s less gifted brother.
    text: Mniej zdolny brat wiejskiego głupka.
    keyword: głupek
  chafing:
    source: Chafing.
    text: Odparzenia.
    keyword: odparzenia
  parrot:
    source: A parrot that does both voices.
    text: Papuga, która odgrywa całą noc na dwa głosy.
    keyword: papuga
  wonderful:
    source: An ex, looking wonderful.
    text: Była narzeczona w kwitnącej formie.
    keyword: narzeczona
  silence:
    source: Proposing to fill a silence.
    text: Oświadczyny dla przerwania niezręcznej ciszy.
    keyword: oświadczyny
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
  years:
    source: Nodding along for three years.
    text: Trzy lata przytakiwania bez zrozumienia.
    keyword: przytakiwanie
  blancmange:
    source: A bottom like a dropped blancmange.
    text: Zadek jak niezsiadła galareta.
    keyword: zadek
  cannon:
    source: A cannon, for indoor use.
    text: Armata pokojowa.
    keyword: armata
  drawer:
    source: Sniffing it and putting it back in the drawer.
    text: Powąchanie i odłożenie do szuflady.
    keyword: szuflada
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
  sturdy:
    source: Being described as “sturdy”.
    text: Komplement „kawał baby”.
    keyword: komplement
  milked:
    source: Being milked.
    text: Poranne dojenie.
    keyword: dojenie
  haunted:
    source: A haunted bidet.
    text: Nawiedzony bidet.
    keyword: bidet
  library:
    source: Setting fire to the library to avoid a conversation.
    text: Podpalenie biblioteki, byle uniknąć rozmowy.
    keyword: biblioteka
  christening:
    source: Making it weird at the christening.
    text: Psucie atmosfery na chrzcinach.
    keyword: chrzciny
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
  birth:
    source: Sending the boy away to school at birth.
    text: Oddanie syna do internatu zaraz po porodzie.
    keyword: internat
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
  children:
    source: Other people’s children.
    text: Cudze dzieci.
    keyword: dzieci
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
    keyword: Francuz
  nine:
    source: Peaking at the age of nine.
    text: Szczyt kariery w dniu pierwszej komunii.
    keyword: kariera
  corpse:
    source: Wearing the same dress as the corpse.
    text: Ta sama suknia co u nieboszczki.
    keyword: nieboszczka
  ointment:
    source: Ointment.
    text: Maść.
    keyword: maść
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
  feet:
    source: Feet.
    text: Stopy.
    keyword: stopy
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
    text: Noworodek odłożony gdzieś w bezpieczne miejsce.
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
  sign:
    source: Being the reason for the sign.
    text: Incydent, po którym zmieniono regulamin.
    keyword: regulamin
  hiccups:
    source: The hiccups, on one’s deathbed.
    text: Czkawka na łożu śmierci.
    keyword: czkawka
  begging:
    source: Begging.
    text: Błaganie na klęczkach.
    keyword: błaganie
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
  hostage:
    source: Flirting like a hostage.
    text: Flirt z wdziękiem zakładnika.
    keyword: flirt
  kipper:
    source: Slapping a stranger with a kipper.
    text: Spoliczkowanie nieznajomego śledziem.
    keyword: śledź
  leather:
    source: The sound of two thighs leaving a leather armchair.
    text: Odgłos ud odklejanych od skórzanego fotela.
    keyword: fotel
  halfway:
    source: Getting stuck halfway.
    text: Utknięcie w połowie.
    keyword: połowa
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
  dribbling:
    source: Dribbling.
    text: Ślinotok.
    keyword: ślinotok
  pudding:
    source: A pudding that fights back.
    text: Kisiel, który stawia opór.
    keyword: kisiel
  chamber:
    source: The chamber pot, at capacity.
    text: Nocnik z meniskiem wypukłym.
    keyword: nocnik
  charades:
    source: Finally snapping during charades.
    text: Rękoczyny przy kalamburach.
    keyword: kalambury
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
  hello:
    source: Being caught rehearsing a casual hello.
    text: Ćwiczenie przed lustrem niedbałego „dzień dobry”.
    keyword: lustro
  blackmail:
    source: Blackmail, beautifully handwritten.
    text: Pięknie wykaligrafowany szantaż.
    keyword: szantaż
  pony:
    source: Mounting the wrong end of the pony.
    text: Dosiadanie kucyka od złej strony.
    keyword: kucyk
  hole:
    source: The hole.
    text: Dziura.
    keyword: dziura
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
    text: Alfredo, kochanek babci.
    keyword: kochanek
  die:
    source: Waiting for someone to die.
    text: Czekanie, aż stryj wreszcie umrze.
    keyword: stryj
  whimpering:
    source: Whimpering.
    text: Skomlenie.
    keyword: skomlenie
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
  rug:
    source: Kicking it under the rug.
    text: Zamiatanie pod dywan.
    keyword: dywan
  affair:
    source: An affair so dull that nobody will gossip about it.
    text: Romans tak nudny, że nikt o nim nie plotkuje.
    keyword: romans
  milk:
    source: Room-temperature milk.
    text: Kożuch na mleku.
    keyword: kożuch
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
  enemies:
    source: Outliving one’s enemies by twenty minutes.
    text: Przeżycie wrogów o dwadzieścia minut.
    keyword: wróg
  effort:
    source: Visible effort.
    text: Widoczny wysiłek.
    keyword: wysiłek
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
  louder:
    source: Telling the story again, but louder.
    text: Ta sama anegdota, tylko głośniej.
    keyword: anegdota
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
  upholstery:
    source: Fondling the upholstery.
    text: Obmacywanie tapicerki.
    keyword: tapicerka
  nephew:
    source: The nephew who does magic tricks.
    text: Siostrzeniec, który zna sztuczki.
    keyword: siostrzeniec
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
  gristle:
    source: Gristle.
    text: Chrząstka.
    keyword: chrząstka
  bride:
    source: The bride, accelerating.
    text: Panna młoda nabierająca prędkości.
    keyword: panna
  fiancee:
    source: Hiding behind one’s fiancée until the shooting stops.
    text: Przeczekanie strzelaniny za plecami ukochanej.
    keyword: strzelanina
  railings:
    source: Getting one’s head stuck in the railings.
    text: Głowa zaklinowana między sztachetami.
    keyword: sztacheta
  seduction:
    source: Putting one’s back out during the seduction.
    text: Atak korzonków w trakcie uwodzenia.
    keyword: korzonki
  panic:
    source: Panic.
    text: Popłoch.
    keyword: popłoch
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
  fruit:
    source: Eating the wax fruit and seeing it through.
    text: Dojadanie woskowego jabłka, skoro już się zaczęło.
    keyword: jabłko
  rematch:
    source: Losing to a six-year-old and demanding a rematch.
    text: Żądanie rewanżu od sześciolatka.
    keyword: rewanż
  scotsmen:
    source: Four Scotsmen and a gust of wind.
    text: Czterech Szkotów i podmuch wiatru.
    keyword: Szkot
  armpits:
    source: Being carried out by the armpits.
    text: Opuszczenie lokalu z pomocą dwóch panów.
    keyword: lokal
  perjury:
    source: Perjury, with gestures.
    text: Krzywoprzysięstwo z choreografią.
    keyword: krzywoprzysięstwo
  pew:
    source: Sweating through a pew.
    text: Mokry ślad na kościelnej ławce.
    keyword: ławka
  bath:
    source: Taking a bath at someone.
    text: Ostentacyjna kąpiel.
    keyword: kąpiel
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
  maze:
    source: Getting lost in one’s own maze and starting a new life.
    text: Zabłądzenie we własnym parku i założenie tam rodziny.
    keyword: park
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
  nepotism:
    source: Nepotism.
    text: Posada dla szwagra.
    keyword: szwagier
  bridge:
    source: Crying at a well-built bridge.
    text: Łzy wzruszenia na widok porządnego mostu.
    keyword: most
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
  accent:
    source: Doing the accent.
    text: Mówienie do cudzoziemca po polsku, tylko wolniej.
    keyword: cudzoziemiec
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
  stable:
    source: The stable boy, glistening.
    text: Stajenny lśniący od potu.
    keyword: stajenny
  science:
    source: Selling Grandmother to science, slightly early.
    text: Przekazanie babci nauce, nieco przed czasem.
    keyword: babcia
  snoring:
    source: Face-down snoring.
    text: Chrapanie twarzą w sałatce.
    keyword: chrapanie
  probing:
    source: Unlicensed probing.
    text: Sondowanie bez uprawnień.
    keyword: sondowanie
  prussian:
    source: Marrying the nearest Prussian.
    text: Ślub z pierwszym lepszym Prusakiem.
    keyword: Prusak
  hat:
    source: A hat that ends friendships.
    text: Kapelusz, który kończy przyjaźnie.
    keyword: kapelusz
  tickling:
    source: Tickling, between consenting magistrates.
    text: Łaskotki za obopólną zgodą rejentów.
    keyword: łaskotki
  fraud:
    source: Fraud.
    text: Malwersacje.
    keyword: malwersacje
  ship:
    source: Going down with the ship, in the harbour.
    text: Bohaterskie pójście na dno, jeszcze w porcie.
    keyword: port
  damp:
    source: The damp.
    text: Grzyb na ścianie.
    keyword: grzyb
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
  rich:
    source: Feeding the rich to one another.
    text: Karmienie bogaczy bogaczami.
    keyword: bogacz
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
  lump:
    source: The lump.
    text: Gula.
    keyword: gula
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
  orangery:
    source: Being chased through the orangery by one’s own solicitor.
    text: Ucieczka przez oranżerię przed własnym adwokatem.
    keyword: adwokat
  whisking:
    source: Vigorous whisking.
    text: Energiczne ubijanie piany.
    keyword: piana
  hippopotamus:
    source: A hippopotamus, bought while drunk.
    text: Hipopotam kupiony po kilku głębszych.
    keyword: hipopotam
  goose:
    source: Rubbing it with goose fat and hoping.
    text: Okład z kapusty i nadzieja.
    keyword: kapusta
  american:
    source: An American, explaining.
    text: Wuj z Ameryki, który wie lepiej.
    keyword: Ameryka
  earwax:
    source: Earwax.
    text: Woskowina.
    keyword: woskowina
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
  exhibits:
    source: Touching the exhibits.
    text: Dotykanie eksponatów.
    keyword: eksponat
  chandelier:
    source: The chandelier, briefly supporting two adults.
    text: Żyrandol, który przez chwilę utrzymał dwoje dorosłych.
    keyword: żyrandol
  nightgown:
    source: A nightgown with a hatch.
    text: Koszula nocna z lufcikiem.
    keyword: lufcik
  grovelling:
    source: Grovelling.
    text: Płaszczenie się.
    keyword: płaszczenie się
  runt:
    source: The runt of the royal litter.
    text: Najsłabszy z królewskiego miotu.
    keyword: miot
  research:
    source: Calling it “research”.
    text: Podglądanie w celach naukowych.
    keyword: podglądanie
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
  asleep:
    source: Pretending to be asleep.
    text: Udawany sen.
    keyword: sen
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
  teacher:
    source: Seeing one’s teacher at the swimming baths.
    text: Pan od matematyki w kąpielówkach.
    keyword: kąpielówki
  crab:
    source: A crab with a firm grip on the family jewels.
    text: Rak wczepiony w klejnoty rodowe.
    keyword: klejnoty
  scarecrow:
    source: A scarecrow one has feelings for.
    text: Strach na wróble, do którego coś się czuje.
    keyword: strach
  stew:
    source: Blowing on someone else’s stew.
    text: Dmuchanie na cudzy rosół.
    keyword: rosół
  murder:
    source: Murder, within reason.
    text: Morderstwo w granicach rozsądku.
    keyword: morderstwo
  shipwreck:
    source: Trying to look busy during a shipwreck.
    text: Pozorowanie pracy na tonącym okręcie.
    keyword: okręt
  chewing:
    source: Loud chewing.
    text: Mlaskanie.
    keyword: mlaskanie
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
  vows:
    source: Reusing the wedding vows.
    text: Przysięga małżeńska z odzysku.
    keyword: przysięga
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
  gargling:
    source: Gargling.
    text: Gulgotanie.
    keyword: gulgotanie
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
    text: 'Kawaler, lat 58, zęby własne, pozna wyrozumiałą panią. Jedyny nałóg: ___.'
  coroner:
    source: The coroner blamed ___, then asked for a moment to stop laughing.
    text: '„Przyczyna zgonu: ___” – odczytał biegły i poprosił o chwilę, bo nie mógł przestać się śmiać.'
  empire-built:
    source: What really built the Empire?
    text: Co tak naprawdę zgubiło Rzeczpospolitą?
  ladies-withdrawn:
    source: Now that the ladies have withdrawn, gentlemen, who’s for ___?
    text: Skoro panie już wyszły, to co, panowie? Po koniaczku i ___?
  never-cried:
    source: I saw my father cry only once, and it was over ___.
    text: 'Tylko raz widziałem łzy w oczach ojca. Szepnął wtedy: „Patrz, synu: ___”.'
  marriage-secret:
    source: The secret of our long marriage? Patience, respect and ___.
    text: Sekret naszego długiego pożycia? Cierpliwość, szacunek i ___.
  your-honour:
    source: In my defence, my lord, I had been promised ___.
    text: Wysoki Sądzie, byłbym dziś uczciwym człowiekiem, gdyby nie ___.
  school-report:
    source: Your son is hopeless at Latin, but shows a worrying gift for ___.
    text: Z łaciny syn ma dwóję, ale niepokojąco ożywia się na hasło „___”.
  locked-room:
    source: You may go anywhere in the castle, my dear, except the room I keep for ___.
    text: Cały zamek jest twój, najdroższa. Nie otwieraj tylko drzwi z tabliczką „___”.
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
    text: 'Jaśnie panie, ktoś do pana. Kazał powtórzyć: „___”. Podobno jaśnie pan zrozumie.'
  queen-unamused:
    source: What finally amused the Queen?
    text: Co w końcu rozśmieszyło królową?
  expedition-diary:
    source: Expedition diary, day 94. The dogs are eaten. Only the thought of ___ keeps us going.
    text: 'Dziennik wyprawy, dzień 94. Psy zjedzone. Przy życiu trzyma nas jedna myśl: ___.'
  state-of-knees:
    source: Elementary, Doctor. Those marks on his knees can only be explained by ___.
    text: 'To elementarne, doktorze. Takie ślady na kolanach mają tylko jedno wytłumaczenie: ___.'
  daughters-hand:
    source: You wish to marry my daughter? And what can you offer her, apart from ___?
    text: Prosi pan o rękę mojej córki? Przecież cały pański majątek to ___!
  hotel-review:
    source: Charming hotel, splendid views. One star deducted for ___.
    text: Pensjonat uroczy, widoki przepiękne. Odejmuję gwiazdkę, bo w pokoju obok przez całą noc ___.
  confession:
    source: Forgive me, Father, for I have enjoyed ___.
    text: Więcej grzechów nie pamiętam. A nie, jeszcze ___.
  new-perfume:
    source: '*Indiscretion*: the new fragrance, with notes of sandalwood and ___.'
    text: Nowe perfumy *Niedyskrecja*. W nucie głowy bergamotka, w nucie serca ___.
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
  children-today:
    source: Children today are soft. At their age, all I had was ___.
    text: Ta dzisiejsza młodzież! Myśmy zabawek nie mieli. Patyk, sznurek, w niedzielę ___ – i człowiek się cieszył.
  fortune-teller:
    source: I see a tall, dark stranger. I see a long voyage. I see… oh dear. I see ___.
    text: 'Karty nie kłamią: brunet wieczorową porą, daleka podróż, a potem… ojej. A potem ___.'
  french-word:
    source: The French, naturally, have a word for ___.
    text: Ach, ___! Francuzi mają na to oczywiście osobne słowo.
  family-christmas:
    source: It isn’t really Christmas until someone brings up ___.
    text: 'Wigilia jak co roku: opłatek, barszcz, a koło dziewiątej ___.'
  dress-code:
    source: Dinner is at eight. Black tie. Guests are asked not to scream at the sight of ___.
    text: Kolacja o ósmej, obowiązuje frak. O dziesiątej ___. Gości uprasza się o niekrzyczenie.
  nothing-to-declare:
    source: “Anything to declare, sir?” “Only ___.”
    text: „Ma pan coś do oclenia?” „Skądże. To tylko ___, na własny użytek”.
  heaven:
    source: I have seen Heaven, and frankly I was not expecting ___.
    text: Widziałem niebo. Szczerze mówiąc, to głównie ___.
  after-dark:
    source: What is twopence extra at Madame Fifi’s?
    text: Co u madame Fifi jest za dopłatą?
  gravestone:
    source: Here lies Sir Edmund, who thought he could handle ___.
    text: 'Tu spoczywa śp. Edmund. Jego ostatnie słowa: „Spokojnie, to tylko ___”.'
  finishing-school:
    source: At finishing school, a young lady learns to smile through ___.
    text: Panna z dobrego domu umie znieść z uśmiechem nawet coś takiego jak ___.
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
  wine-tasting:
    source: Ah, the ’74. One sip and I am put in mind of ___.
    text: Ach, rocznik siedemdziesiąty czwarty. Najpierw wiśnia, potem dąb, a na finiszu wyraźnie ___.
  first-sight:
    source: It was love at first sight. At second sight, I noticed ___.
    text: Od pierwszego wejrzenia miłość. Od drugiego ___.
  surrender-terms:
    source: The enemy held out for nine months. Then we threatened them with ___.
    text: 'Twierdza broniła się dziewięć miesięcy. Padła w kwadrans po ultimatum: kapitulacja albo ___.'
  honeymoon-short:
    source: Why are they back from the honeymoon already?
    text: Czemu oni już wrócili z podróży poślubnej?
  best-man:
    source: I have known the groom for twenty years, and I have been asked not to mention ___.
    text: Znam pana młodego dwadzieścia lat i obiecałem, że w tym toaście nie padnie hasło „___”.
  the-talk:
    source: Sit down, my boy. You are of an age when you may start having thoughts about ___.
    text: Siadaj, synu. W twoim wieku to zupełnie naturalne, że w głowie tylko ___.
  bring-a-mop:
    source: Would the member responsible for ___ kindly report to the Secretary, and bring a mop?
    text: W bibliotece znowu ___. Odpowiedzialnego za to członka klubu prosimy o przybycie ze ścierką.
  knighthood:
    source: Arise, Sir Reginald! The nation will never forget ___, however hard it tries.
    text: Order dla pana radcy! Naród nie zapomni, choćby chciał, że dzieło pańskiego życia to ___.
  last-request:
    source: The condemned man declined a cigarette and asked instead for ___.
    text: 'Skazaniec podziękował za papierosa. Miał inne ostatnie życzenie: ___.'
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
    text: 'Inni po pięćdziesiątce kupują jacht. A u tatusia, proszę bardzo: ___.'
  charity-appeal:
    source: Just one shilling a month can provide a distressed aristocrat with ___.
    text: Już złotówka miesięcznie sprawi, że zubożały hrabia przypomni sobie, co to ___.
  eleventh:
    source: There was an eleventh commandment, but Moses was rather fond of ___.
    text: 'Było i jedenaste przykazanie, ale Mojżesz je zataił. Miał jedną słabość: ___.'
  not-angry:
    source: Your mother and I are not angry. We simply want to understand ___.
    text: Ani mama, ani ja się nie gniewamy. Chcemy tylko zrozumieć, dlaczego akurat ___.
  guests-leave:
    source: How does one get the last guests to leave?
    text: Co najskuteczniej wypłasza ostatnich gości?
  good-news:
    source: The good news is that the operation was a success. The bad news involves ___.
    text: 'Dobra wiadomość: operacja się udała. Zła: od dziś do końca życia ___.'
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
    text: 'Zguba dziadka: ___[1]. Zguba ojca: ___[1]. Ale ja mam system.'
  came-for:
    source: I married him for ___. I poisoned him because of ___.
    text: Dlaczego za niego wyszłam? ___. Dlaczego go otrułam? ___.
  evening-programme:
    source: The evening began with ___ and ended, as the police report notes, with ___.
    text: 'Z protokołu policji: „Początek wieczoru: ___. Stan zastany o północy: ___”.'
  old-remedy:
    source: Nanny always said there is no better cure for ___ than ___.
    text: 'Niania miała sposób na wszystko. Rozpoznanie: ___. Kuracja: ___.'
  fair-trade:
    source: Under the peace treaty, France gets ___ and we are left with ___.
    text: Traktat pokojowy podpisany. Dla Francji ___, a dla nas, jak zwykle, ___.
  in-the-dark:
    source: In the dark, Inspector, anyone might mistake ___ for ___.
    text: Panie komisarzu, po ciemku każdy by pomyślał, że to ___, a nie ___.
  two-kinds:
    source: A gentleman may be forgiven ___, but never ___.
    text: Dżentelmenowi wiele się wybacza. ___? Zdarza się. Ale ___?!
  slippery-slope:
    source: If we allow ___, the next thing you know the servants will be demanding ___.
    text: Służbie tylko pozwól! Dziś ___, jutro ___, a pojutrze rewolucja.
  tonights-lecture:
    source: In tonight’s lecture, the Professor will explain ___ with the aid of ___.
    text: 'Temat dzisiejszego odczytu: ___. Pomoce naukowe: ___.'
  gift-exchange:
    source: For our anniversary I surprised her with ___. She retaliated with ___.
    text: Rocznica ślubu. Ode mnie w prezencie ___. Od niej w odwecie ___.
  understudy:
    source: Owing to ___, tonight’s performance of *Hamlet* will be replaced by ___.
    text: 'Dyrekcja teatru przeprasza: za kulisami ___, więc zamiast *Dziadów* dziś ___.'
  three-acts:
    source: 'An opera in three acts: he falls in love with ___, is betrayed by ___ and dies of ___.'
    text: 'Opera w trzech aktach. Jego miłość: ___. Jego rywal: ___. Jego zguba: ___.'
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
    source: An unofficial edition, with original text and art. For adults. The Committee accepts no responsibility for anything said after the port.
    text: Wydanie nieoficjalne, z własnymi tekstami i ilustracjami. Dla dorosłych. Zarząd Klubu nie odpowiada za słowa, które padły po nalewce.
