# What deckkit itself prints, in Hungarian. Model-written, with no native review.
# A noun stays singular after any numeral, so the counts need only the `other` form.

# Sheets
sheet-front: "{sheet}. ív (összesen {sheets}), előlapok"
sheet-back: "{sheet}. ív (összesen {sheets}), hátlapok"
sheet-both: "{sheet}. ív (összesen {sheets}), elő- és hátlapok"
sheet-gutterfold: Hajtsd félbe a szaggatott vonalon, ragaszd össze, majd vágd ki
sheet-booklet: Szabályfüzet
sheet-ruler: Valós méretben 50 mm
sheet-fold: Hajtsd félbe a pontozott jeleknél, rakd egymásba oldalszám szerint, tűzd össze

# Web site
site-advice: "Minden készlet egyetlen PDF: az első lapon a teendők, utána minden, amit ki kell nyomtatni. Válaszd a nyomtatódba való papírt."
site-whole: A teljes játék
site-colour: Színes
site-ink-saver: Tintatakarékos
site-cards: A kártyák
site-games: További játékok
site-size: "{n, number} MB"

# Cards
pick: "{n} válasz"
pick-order: Az alsó lap hangzik el először

# Counts
players-range: "{least}–{most} játékos"
players-exact: "{n, plural, other {# játékos}}"
players-open: "{least} vagy több játékos"
expansion: Kiegészítő
count-cards: "{n, plural, other {# kártya}}"
count-white: "{n, plural, other {# fehér kártya}}"
count-black: "{n, plural, other {# fekete kártya}}"
count-playing: "{n, plural, other {# játékkártya}}"
count-jokers: "{n, plural, other {# joker}}"
count-king: "{n, plural, other {# Király kártya}}"
count-peasant: "{n, plural, other {# Paraszt kártya}}"
count-ideas: "{n, plural, other {# ötletkártya a Királynak}}"
count-rules: "{n, plural, other {# szabálykártya}}"
count-rules-two-sided: "{n, plural, other {# kétoldalas szabálykártya}}"

# Booklet
booklet-title: Játékszabály
booklet-contents: Tartalom
booklet-notes: Házi szabályok
booklet-translators: "Fordította: {names}"

# Box
box-number: "{box}. doboz (összesen {boxes})"
box-contents: A doboz tartalma
box-booklet: 1 szabályfüzet
box-cut: Vágás
box-crease: Bígelés és hajtás
box-glue: Ragasztás (üres felület)
box-ticks: "Minden hajtásél két szaggatott jel között fut: kösd össze őket vonalzóval. Közvetlenül a vonalakon belül vágj."
box-spacer: Hajtsd U alakúra az üres csíkot, és állítsd a kártyák mögé távtartónak.
box-steps: |
  Nyomtasd 250–300 g/m²-es kartonra, valós méretben.
  Karcold be a szaggatott vonalakat, majd vágd ki a folytonosak mentén, és vágd be a fedél két rését.
  Minden élt a nyomott oldallal kifelé hajts meg.
  Ragaszd a hosszú üres fület a túlsó fal belső oldalára.
  Hajtsd be a kis alsó füleket, majd az üreset, és ragaszd rá az alját.
  Tedd bele a kártyákat, hajtsd be a felső füleket, és csúsztasd be a fedelet.

# Two-piece box
box-tray: Dobozalj
box-lid: Fedél
box-dividers: Elválasztók
box-piece: "{sheet}. ív (összesen {sheets})"
box-tray-steps: |
  Nyomtasd legalább 300 g/m²-es kartonra, valós méretben.
  Karcold be a szaggatott vonalakat, majd vágd ki a folytonosak mentén.
  Minden élt a nyomott oldallal kifelé hajts meg.
  Ragassz minden üres fület a szomszédos fal vagy az alj belső oldalára.
  Állítsd a kártyákat a hosszabb élükre, mindegyik fajta elé tegyél elválasztót, és tedd rá a fedelet.

# The kit's cover
kit-title: Nyomtasd ki és játssz
kit-cover: Ez az oldal
kit-cards: Kártyák
kit-backs: Hátlapok
kit-box: Doboz
kit-need: Ami kell hozzá
kit-sheets: "{n, plural, one {# ív} other {# ív}}"
kit-plain: Sima papír
kit-light-card: Vékony karton, 200 g/m²
kit-card: Karton, 250–300 g/m²
kit-sleeves: "{n, plural, one {# kártyavédő} other {# kártyavédő}}"
kit-knife: Sniccer és fémvonalzó
kit-glue: Ragasztó
kit-stapler: Tűzőgép
kit-print: Mit nyomtass
kit-pages: "Oldalak: {pages}"
kit-same-sheets: Ugyanazok az ívek
kit-one-side: Egyoldalas
kit-both-sides: Kétoldalas
kit-flip-long: Fordítás a hosszú él mentén
kit-flip-short: Fordítás a rövid él mentén
kit-actual-size: Nyomtass {paper} méretű papírra, valós méretben (100%), oldalhoz igazítás nélkül.
kit-steps: Így készül
kit-step-print: Nyomtass egy ívet, és ellenőrizd a vonalzót.
kit-step-fold: Hajtsd félbe és ragaszd össze a kártyaíveket.
kit-step-cut: Vágd ki a kártyákat a jelek mentén.
kit-step-booklet: Vágd ki, rendezd, hajtsd és tűzd össze a füzetet.
kit-step-score: Karcold be az éleket, majd vágd ki a dobozt.
kit-step-glue: Hajtsd és ragaszd össze a dobozt, majd töltsd meg.
