# Opening and closing quotation marks, then those for a quotation inside another, with their languages.
# The `delimiters` of CLDR 48, which neither Babel nor icu4py exposes. Other languages have English ones.
cldr:
  "„”‚’": agq ff
  "«»‹›": am az-Cyrl fa fr-CH gsw jgo kkj mzn rm wae
  "”“’‘": ar syr ur
  "«»“”": ast blo bm br ca cv dyo el es-US eu ewo ie it kab kk lij mg mua nnh pms pt-AO pt-CH
    pt-CV pt-GQ pt-GW pt-LU pt-MO pt-MZ pt-PT pt-ST pt-TL sc sg ti
  "«»„“": bas be bua ky os ru sah tyv uk
  "„“„“": bg lt prg
  "“”‘’": bm-Nkoo ff-Adlm uz-Arab uz-Cyrl
  "„”‘’": bs
  "„“‚‘": bs-Cyrl cs de dsb et hr hsb is ksh lb luy mk nds sk sl
  "«»‘’": dua ksf nb nn no rw
  "“”«»": eo
  "””’’": fi he lag rn se sn sv yi
  "«»«»": fr ht hy oc yav
  "«»”“": fr-CA
  "‘’“”": fur ia ti-ER tn
  "„”»«": hu szl
  "「」『』": ja yue zh-Hant
  "„“«»": ka
  "»«›‹": kk-Arab ug
  "‘’‘’": nl
  "„”«»": nmg pl ro
  "«»„”": shi zgh
  "„”’’": sr
  "“’“”": st
  "“”“”": tk
  "“”’‘": uz
# These come first: the marks that books in these languages use, and regions that imply a script.
books:
  "„“‚‘": bs lt sr
  "„“„“": ka mk
  "«»“”": ar es fr gl hy pt sq ckb fr-CA fr-CH
  "«»‹›": de-CH
  "»«›‹": da
  "“”‘’": es-419 es-MX pt-BR
  "「」『』": zh-HK zh-MO zh-TW
