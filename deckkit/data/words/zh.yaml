# What deckkit itself prints, in Simplified Chinese. Model-written, with no native review.

# Sheets
sheet-front: 第 {sheet} 张，共 {sheets} 张，正面
sheet-back: 第 {sheet} 张，共 {sheets} 张，背面
sheet-both: 第 {sheet} 张，共 {sheets} 张，正面和背面
sheet-gutterfold: 沿虚线对折并粘合，然后裁切
sheet-booklet: 规则手册
sheet-ruler: 实际大小为 50 毫米
sheet-fold: 沿点线标记对折，按页码套叠后装订

# Web site
site-advice: 每个套件是一个 PDF：第一页是制作说明，后面是要打印的全部内容。请选择你的打印机所用的纸张。
site-whole: 完整游戏
site-colour: 全彩
site-ink-saver: 省墨
site-cards: 卡牌
site-games: 更多游戏
site-size: "{n, number} MB"

# Cards
pick: 选 {n} 张
pick-order: 先读最下面的一张

# Counts
players-range: "{least}–{most} 名玩家"
players-exact: "{n} 名玩家"
players-open: "{least} 名或更多玩家"
expansion: 扩展包
count-cards: "{n} 张卡牌"
count-white: "{n} 张白卡"
count-black: "{n} 张黑卡"
count-playing: "{n} 张扑克牌"
count-jokers: "{n} 张鬼牌"
count-king: "{n} 张国王卡"
count-peasant: "{n} 张农民卡"
count-ideas: "{n} 张“国王的点子”卡"
count-rules: "{n} 张规则卡"
count-rules-two-sided: "{n} 张双面规则卡"

# Booklet
booklet-title: 游戏规则
booklet-contents: 目录
booklet-notes: 自订规则
booklet-translators: 翻译：{names}

# Box
box-number: 第 {box} 盒，共 {boxes} 盒
box-contents: 盒内物品
box-booklet: 1 本规则手册
box-cut: 裁切
box-crease: 压痕并折叠
box-glue: 涂胶（留白处）
box-ticks: 每条折痕位于两个虚线标记之间，请用直尺连接。紧贴线条内侧裁切。
box-spacer: 将空白纸条折成槽形，立在卡牌后面作为衬垫。
box-steps: |
  用 250 至 300 克的卡纸按实际大小打印。
  沿虚线压痕，再沿实线裁切，并切开盒盖上的两道切口。
  沿所有折痕折叠，印刷面朝外。
  将空白的长粘口粘在另一端盒壁的内侧。
  先折入底部的小折翼，再折入空白折翼，然后把盒底粘在上面。
  放入卡牌，折入顶部折翼，插好盒盖。

# Two-piece box
box-tray: 盒身
box-lid: 盒盖
box-dividers: 隔板
box-piece: 第 {sheet} 张，共 {sheets} 张
box-tray-steps: |
  用 300 克或更厚的卡纸按实际大小打印。
  沿虚线压痕，再沿实线裁切。
  沿所有折痕折叠，印刷面朝外。
  将每个空白粘口粘在相邻盒壁或盒底的内侧。
  将卡牌长边朝下立放，每类前面放一块隔板，然后盖上盒盖。

# The kit's cover
kit-title: 打印即玩
kit-cover: 本页
kit-cards: 卡牌
kit-backs: 卡背
kit-box: 牌盒
kit-need: 所需材料
kit-sheets: "{n} 张纸"
kit-plain: 普通纸
kit-light-card: 薄卡纸，200 克
kit-card: 卡纸，250–300 克
kit-sleeves: "{n} 个卡套"
kit-knife: 美工刀和钢尺
kit-glue: 胶水
kit-stapler: 订书机
kit-print: 打印内容
kit-pages: 页码：{pages}
kit-same-sheets: 同一批纸
kit-one-side: 单面
kit-both-sides: 双面
kit-flip-long: 长边翻转
kit-flip-short: 短边翻转
kit-actual-size: 请用 {paper} 纸按实际大小（100%）打印，不要选“适合页面”。
kit-steps: 制作方法
kit-step-print: 先打印一张，核对标尺。
kit-step-fold: 将每张卡牌纸对折并粘合。
kit-step-cut: 沿标记裁下卡牌。
kit-step-booklet: 将手册裁切、套叠、对折并装订。
kit-step-score: 压出牌盒的折痕，再将它裁下。
kit-step-glue: 折好并粘合牌盒，装入卡牌。
