# Words that imply a number and that CLDR does not spell, by language: pairs, multiples, the names
# of playing cards. Each is the start of a word. They only ever excuse a difference. Model-written.
en:
  0: no none nothing
  2: both pair couple twice double half halve deuce either
  3: thrice triple trio trey
  4: quarter quadruple
  12: dozen
  14: fortnight
  50: half halve
de:
  0: kein nichts
  2: beide paar doppel verdoppel halb hälfte zwilling zweit
  3: drilling
  4: viertel
  12: dutzend
  50: halb hälfte
fr:
  0: aucun rien sans
  2: paire double moitié demi second
  3: triple brelan tiers
  4: carré quart
  12: douzaine
es:
  0: ningún ningun nada sin
  2: ambos ambas par doble duplic mitad
  3: triple trío tercio
  12: docena
pt:
  0: nenhum nada sem
  2: ambos ambas par dobr dupl metade
  3: tripl trio trinca terço
  12: dúzia
it:
  0: nessun niente senza
  2: entramb coppi paio doppi raddoppi metà
  3: tripl tris
  4: poker
  12: dozzina
nl:
  0: geen niets
  2: beide allebei paar dubbel verdubbel helft
  12: dozijn
pl:
  2: oba obie obu oboj par dwu dwój podwój podwo połow
  3: trój troj trzec potrój
  4: czwór czwar
  5: piąt
  6: szós
  7: siód
  8: ósem ósm
  9: dziewiąt
  10: dziesiąt
  12: tuzin
cs:
  2: oba obě obou pár dvoj dvou druh polovin
  3: troj třet třem
  4: čtvrt
  5: pát
  9: devít devát
  10: desít desát
  12: tucet
sr:
  2: dve dvo oba obe par две дво оба обе пар
ga:
  2: dhá dá beirt
cy:
  2: ddau ddwy
  3: dri dair thri thair
hu:
  2: két pár dupl mindk fele
  3: hárm tripl
  7: het
  10: tiz
  12: tucat
ru:
  2: оба обе обо пар дво дважды вдво удво половин
  3: тро трижды втро утро
  4: четвер вчетвер
  5: впятер
  6: вшестер
  12: дюжин
uk:
  2: обид обо пар дво дві вдві удві подво друг половин
  3: тро трі трь трет втр утр
  4: четві четвер
  5: п'ят п’ят
  6: шіст шост шест
  7: сьом сем
  8: вось
  9: дев'ят дев’ят
  12: дюжин
zh:
  2: 两 兩 俩 双 雙 对 對 半 倍
  12: 打
  50: 半
ja:
  2: 両 ペア 半 倍 ふた
  12: ダース
  50: 半
ko:
  2: 두 둘 쌍
  3: 세 셋
  4: 네 넷
he:
  2: שני שתי זוג כפול פעמיים חצי מחצית
  3: שלוש שליש
  4: רביע
  5: חמיש
  6: שיש
  12: תריסר
ar:
  2: اثن كلا كلتا زوج ضعف نصف ثاني
  3: ثلاث ثلث
  4: اربع ربع
  5: خمس
  6: ست
  7: سبع
  8: ثمان
  9: تسع
  10: عشر
  12: دزينة
