### Model-translated from the English file of this name.

rule-no-boxes = 无宫
rule-no-boxes-meaning = 只要求每行、每列（以及锯齿宫，如果有）不重复，没有普通的宫。

rule-thermo = 温度计
rule-thermo-meaning = 温度计上的数字从圆头起越来越大。

rule-slow-thermo = 慢速温度计
rule-slow-thermo-meaning = 慢速温度计上的数字从圆头起只增不减，可以相等。

rule-arrow = 箭头
rule-arrow-meaning = 箭头上的数字之和等于圆圈里的数字。

rule-pill-arrow = 多位数箭头
rule-pill-arrow-meaning = 箭头上的数字之和等于长圆框里的两位或三位数，从左到右或从上到下读。

rule-double-arrow = 双头箭头
rule-double-arrow-meaning = 双头箭头上的数字之和等于两端圆圈里的数字之和。

rule-whisper = 耳语线
rule-whisper-meaning = 耳语线上相邻两格之差不小于所标的数；没有标数时，9×9 盘面上不小于 5。

rule-renban = 连续数线
rule-renban-meaning = 连续数线上的数字互不相同，恰好是一段连续的数，顺序不限。

rule-nabner = 不连续数线
rule-nabner-meaning = 不连续数线上任意两个数字至少相差 2，不论是否相邻。

rule-palindrome = 回文线
rule-palindrome-meaning = 回文线从两头读起来完全一样。

rule-between = 区间线
rule-between-meaning = 区间线上的数字严格介于两端圆圈里的数字之间。

rule-lockout = 区间外线
rule-lockout-meaning = 区间外线两端至少相差所标的数（通常是 4），线上其余数字都在两端的范围之外。

rule-region-sum = 分宫等和线
rule-region-sum-meaning = 分宫等和线被宫的边界分成几段，各段的数字之和相等。

rule-entropic = 熵线
rule-entropic-meaning = 熵线上任意连续三格，各有一个小数、中数和大数。

rule-modular = 同余线
rule-modular-meaning = 同余线上标的数（通常是 3）是几，任意连续几格除以它的余数就各不相同。

rule-zipper = 拉链线
rule-zipper-meaning = 拉链线上与中点等距的每两格之和都相等；正中若有一格，它就是这个和。

rule-sum-line = 分段和线
rule-sum-line-meaning = 分段和线可以切成若干段，每段的数字之和都等于所标的数。

rule-value-indexing = 取值箭头
rule-value-indexing-meaning = 取值箭头的第二格是几，它后面的第几格就与第一格相同。

rule-kropki-white = 白点
rule-kropki-white-meaning = 白点两侧的数字相差 1。

rule-difference = 差值点
rule-difference-meaning = 标有数字的白点，两侧的数字相差这个数。

rule-kropki-black = 黑点
rule-kropki-black-meaning = 黑点两侧的数字，一个是另一个的两倍。

rule-ratio = 倍数点
rule-ratio-meaning = 标有数字的黑点，两侧的数字一个是另一个的这么多倍。

rule-xv = XV 标记
rule-xv-meaning = X 两侧的数字之和是 10，V 两侧的数字之和是 5。

rule-greater-than = 不等号
rule-greater-than-meaning = 不等号的开口朝向较大的数字。

rule-minimum = 最小格
rule-minimum-meaning = 最小格比上下左右不是最小格的邻格都小。

rule-maximum = 最大格
rule-maximum-meaning = 最大格比上下左右不是最大格的邻格都大。

rule-quadruple = 四格提示数
rule-quadruple-meaning = 圆圈里的数字都出现在它周围的四格中。

rule-odd = 奇数格
rule-odd-meaning = 灰色圆里填奇数。

rule-even = 偶数格
rule-even-meaning = 灰色方块里填偶数。

rule-pencilmarks = 限定候选格
rule-pencilmarks-meaning = 标有候选数的格子只能填其中之一。

rule-pair-table = 数对线
rule-pair-table-meaning = 数对线上每一格与下一格的数字，必须是所列的数对之一。

rule-cage-no-sum = 无和笼
rule-cage-no-sum-meaning = 笼内数字不重复。

rule-sum = 可重复和笼
rule-sum-meaning = 笼内数字可以重复，加起来等于所标的和；标有权重的，先乘权重再相加。

rule-equal-sum = 等和区域
rule-equal-sum-meaning = 标记相同的各组，数字之和相等。

rule-clone = 克隆区域
rule-clone-meaning = 克隆区域形状相同，对应位置的数字也相同。

rule-same-values = 同数区域
rule-same-values-meaning = 标记相同的各组格数相同，所含的数字也相同，顺序不限。

rule-column-index = 列索引格
rule-column-index-meaning = 列索引格是几，本行第几列就填它所在的列号。

rule-row-index = 行索引格
rule-row-index-meaning = 行索引格是几，本列第几行就填它所在的行号。

rule-box-index = 宫索引格
rule-box-index-meaning = 宫索引格是几，本宫第几格就填它在宫里的序号。

rule-lunchbox = 便当盒
rule-lunchbox-meaning = 便当盒里的数字不重复，夹在最小数和最大数之间的各格之和等于所标的数。

rule-rellik = 反杀手笼
rule-rellik-meaning = 反杀手笼里的数字不重复，任取其中几个，和都不等于所标的数。

rule-equality-cage = 均衡笼
rule-equality-cage-meaning = 均衡笼里的数字不重复，奇数与偶数一样多，小数与大数也一样多。

rule-look-and-say = 数数笼
rule-look-and-say-meaning = 数数笼的提示两个数一组，先是个数，后是数字：笼里这个数字恰好有这么多个。

rule-contains = 含数区域
rule-contains-meaning = 所列的数字都出现在该区域里，次数不少于列出的次数。

rule-contains-exactly = 定量含数区域
rule-contains-exactly-meaning = 所列的数字在该区域里出现的次数，恰好等于列出的次数。

rule-counting-circles = 计数圆圈
rule-counting-circles-meaning = 计数圆圈里填几，这个数字就恰好出现在几个圆圈里。

rule-count-distinct = 种数提示
rule-count-distinct-meaning = 种数提示的第一格是几，其余各格就恰好有几种不同的数字。

rule-little-killer = 小杀手
rule-little-killer-meaning = 小杀手箭头所指的斜线上，数字之和等于所标的数，数字可以重复。

rule-sandwich = 三明治
rule-sandwich-meaning = 三明治提示数是该行或该列中，夹在最小数和最大数之间的数字之和。

rule-x-sum = 前 X 和
rule-x-sum-meaning = 从提示数一侧看，第一格是 X，前 X 格之和就等于提示数。

rule-skyscraper = 摩天楼
rule-skyscraper-meaning = 摩天楼提示数是从这一侧能看到的楼数：高楼会挡住它后面的矮楼。

rule-hidden-skyscraper = 隐藏摩天楼
rule-hidden-skyscraper-meaning = 隐藏摩天楼提示数，是从这一侧看第一座被挡住的楼的高度。

rule-numbered-room = 门牌号
rule-numbered-room-meaning = 从门牌号一侧看，第一格是几，第几格就填所标的数。

rule-full-rank = 全排名
rule-full-rank-meaning = 把每行每列从两头各读成一个数，从小到大排列；提示数就是这一侧读出的数的名次。

rule-rank-ties = 名次可并列
rule-rank-ties-meaning = 标有名次的行列可以与别的行列读出相同的数。

rule-no-rank-ties = 名次不并列
rule-no-rank-ties-meaning = 无论从哪一侧读，任何两行、两列或一行一列都不相同。

rule-nonconsecutive = 不连续
rule-nonconsecutive-meaning = 没有点隔开的上下左右相邻两格，数字不能相差 1。

rule-negative-ratio = 黑点全标
rule-negative-ratio-meaning = 没有点隔开的相邻两格，数字不成黑点所示的倍数关系。

rule-negative-kropki = 黑白点全标
rule-negative-kropki-meaning = 没有点隔开的相邻两格，数字既不相差 1，也不成两倍关系。

rule-negative-xv = XV 全标
rule-negative-xv-meaning = 没有 X 或 V 隔开的相邻两格，数字之和既不是 10 也不是 5。

rule-disjoint-groups = 同位
rule-disjoint-groups-meaning = 各宫里位置相同的格子，数字互不相同。

rule-anti-taxicab = 无出租车
rule-anti-taxicab-meaning = 相同的两个数字，横竖走过去的步数不能恰好等于这个数。

rule-global-entropy = 全盘熵
rule-global-entropy-meaning = 每个 2×2 里都有小数、中数和大数。

rule-global-mod = 全盘同余
rule-global-mod-meaning = 每个 2×2 里，除以 3 的三种余数都有。

rule-dutch-flatmates = 荷兰室友
rule-dutch-flatmates-meaning = 每个 5 的正上方是 1，或正下方是 9；其他尺寸换成中间的数和最大的数。

## Their parts

disjoint-group = 第 { $number } 个同位组
clue-caption = { $kind }
clue-note =
    { $has ->
        [0] { $clue }的第 { $place } 格，共 { $count } 格
       *[other] { $clue }（标有 { LIST($numbers) }）的第 { $place } 格，共 { $count } 格
    }
clue-unknown-key = “{ $rule }”的线索里写了不支持的“{ $key }”：线索只接受 cells、groups、value 和 numbers。
clue-too-many-cells = { $clue }的格子太多，上限是 { $most } 格。
clue-needs-square = 重叠盘面不支持{ $clue }。
clue-misshapen = { $clue }应当是{ $demand }。
clue-too-short = { $clue }至少要有 { $least } 格。
clue-takes-no-value = { $clue }不需要数字。
clue-needs-value = { $clue }需要一个 { $least } 到 { $most } 之间的数。
clue-unsound = { $clue }的格子或数字不符合它的规则。{ $meaning }
clue-cannot-hold = { $clue }在任何盘面上都无法成立。{ $meaning }
clues-too-heavy = 加上{ $clue }后，约束超过了 { $most } 条的上限。
form-flag = 不带格子的全盘规则
form-mark = 一个格子
form-edge = 有公共边的两格
form-corner = 围着同一个顶点的格子
form-cells = 一串格子
form-groups = 两组或更多组格子
form-side = 从提示数一侧数起的一整行或一整列
form-diagonal = 从提示数一侧数起的一整条斜线
clue-no-number = “{ $text }”不是数字。
