### Model-translated from the English file of this name.

## Refusals

budget-ran-out = 计算量已达上限，未能完成。
not-unique-several =
    { $purpose ->
        [rate] 这道题有多解，无法评分。
       *[explain] 这道题有多解，无法讲解。
    }
not-unique-none =
    { $purpose ->
        [rate] 这道题无解，无法评分。
       *[explain] 这道题无解，无法讲解。
    }
unknown-difficulty = 没有“{ $word }”这种难度，请从 easy、medium、hard、diabolical 中选择。
unknown-symmetry = 没有“{ $word }”这种对称方式，请从 { LIST($known) } 中选择。
generate-size = 只能生成 4×4 到 16×16 的题目，不能生成 { $size }×{ $size }。
generate-too-rare = 生成了 { $tries } 道题，没有一道以“{ $name }”为最难的一步。这种技巧太少见，或总能被更简单的技巧代替。
generate-no-grid = 没有盘面能满足这些规则。
generate-no-grid-found = 搜索了很久，仍未找到满足这些规则的盘面。
generate-missed =
    尝试了 { $limit } 次，仍未生成符合这些规则和对称方式的{ $difficulty ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
        [diabolical] 骨灰级
    } { $size }×{ $size } 题目，也许并不存在。

## Where to look: the first stage of a hint, which must not give the step away

look-at-unit = 请看{ $unit }。
look-at-cell = 请看 { $cell }。
look-at-clue = 请看 { $clue }。
look-at-rule = 请按{ $clue }看看 { AND($cells) }。
look-at-digit = 看看 { $a_digit } 在{ $units }中能填在哪里。
look-at-cages = 请看{ $units }中的笼。
look-at-pivot = 请看 { $cell } 和它能看到的双值格。
look-at-pair = 请看能填 { AND($digits) } 的格子。
look-at-crowded = 请看候选数多于两个的格子。
look-at-aligned = 请看 { AND($cells) }，以及能同时看到它们的格子。
look-at-denial = 假设 { $cell } 不是 { $digit }，看看能推出什么。
look-at-candidate = 从 { $cell } 的候选数 { $digit } 出发，看看能推出什么。
look-at-each-candidate = 逐个假设 { $cell } 的候选数，看看能推出什么。

## Parts of sentences. $a_digit is step-a or step-an; $units is one of the four after them.

step-a = { $digit }
step-an = { $digit }
step-rows = 第 { LIST($numbers) } 行
step-columns = 第 { LIST($numbers) } 列
step-boxes = 第 { LIST($numbers) } 宫
step-units = { LIST($units) }
step-candidate = { $cell } 的 { $digit }
step-is = { $cell } 是 { $digit }
step-is-not = { $cell } 不是 { $digit }
step-cannot-be = { AND($cells) } 不能是 { OR($digits) }
step-clause = { $clause }，
step-clauses = { SENTENCES($most) }{ $last }
step-so = { $reasoning }所以 { $outcome }。

## Singles, locked candidates and subsets

step-last-digit = { $unit }只缺 { $a_digit }，也只剩 { $cell } 一个空格。
step-fits-only = 在{ $unit }中，{ $a_digit } 只能填在 { OR($cells) }。
step-naked-single = { $cell } 只能填 { $a_digit }：其他数字都已排除。
step-locked = 在{ $unit }中，{ $a_digit } 只能填在 { OR($cells) }，形成区块，{ $crossing }的其余格都不能再填它。
step-locked-seen = 在{ $unit }中，{ $a_digit } 只能填在 { OR($cells) }，能同时看到这几格的格子都不能再填它。
step-locked-single = { $reasoning }于是在{ $unit }中，{ $a_digit } 只能填在 { $cell }。
step-naked-subset = 在{ $units }中，{ AND($cells) } 只能填 { AND($digits) }，正好把这些数字用完。
step-hidden-subset = 在{ $unit }中，{ AND($digits) } 只能填在 { AND($cells) }，正好占满这几格。
step-subset-single = { $reasoning }于是 { $a_digit } 只能填在 { $cell }。

## Cages. $rest in a sentence is one of the first three.

step-rest = { AND($cells) } 须为 { $rest }
step-rest-ways = { AND($cells) } 之和须为 { $rest }，按候选数只能是 { OR($ways) }
step-rest-many-ways = { AND($cells) } 之和须为 { $rest }，而有些候选数不在任何一种组合里
step-cage-sum = { $cage }中，{ $rest }。
step-cage-pointing = { $cage }无论怎么填都含有 { $a_digit }，位于 { OR($cells) }。
step-leftovers =
    { $units }的数字之和是 { $total }，{ $which ->
       *[innies] 完全位于其中的笼
        [outies] 覆盖这片区域的笼
    }之和是 { $caged }，相差的 { $difference } 落在 { AND($cells) }。于是 { $rest }。

## Any other clue. $meaning is its rule in a sentence.

step-clue = { $meaning }{ $clue }限制了 { AND($cells) } 的填法，有些候选数不在任何一种填法里。

## Fish, wings and other patterns

step-fish =
    在{ $base }中，{ $a_digit } 只能填在与{ $cover }的交点上，这几{ $lines ->
       *[rows] 行
        [columns] 列
    }的其余格都不能再填它。
step-finned-fish =
    在{ $base }中，{ $a_digit } 只能填在与{ $cover }的交点上，或填在鱼鳍 { OR($fins) }。要么鱼鳍是 { $a_digit }，要么这几{ $lines ->
       *[rows] 行
        [columns] 列
    }的 { $digit } 全在交点上。
step-empty-rectangle = 在{ $line }中，{ $a_digit } 只能填在 { $far } 或 { $near }。若填在 { $near }，则{ $unit }的 { $digit } 在 { OR($rest) }。无论哪种情况，{ AND($victims) } 都能看到一个 { $a_digit }。
step-wing = 枢纽格 { $pivot } 是 { OR($digits) }。{ SENTENCES($cases) }无论如何，{ LIST($cells) } 中必有一格是 { $digit }。
step-wing-case = 若是 { $digit }，则只有 { AND($digits) } 的翼格 { $cell } 是 { $other }。
step-aligned = 枚举 { AND($cells) } 的各种填法：只要用到 { OR($candidates) }，就会出现重复数字，或使 { OR($watchers) } 无数可填。

## Uniqueness: a pattern, its way out, and what follows from that

step-loop = 如果 { AND($cells) } 都只剩 { AND($digits) }，这两个数字就可以互换。
step-grave = 如果去掉 { AND($candidates) }，每个空格都恰有两个候选数，每个区域里未填的数字也都恰有两个位置，题目就会多解或无解。
step-way-out = 题目有唯一解，因此 { OR($cells) } 必须是 { OR($digits) }。
step-way-out-digit = 能同时看到这几格的格子都不能再填 { $a_digit }。
step-way-out-naked = 那一格与 { AND($others) } 一起，用完了{ $unit }的 { AND($digits) }。
step-way-out-hidden = 这样在{ $unit }中，{ AND($digits) } 就只能填在另一格以及 { AND($others) }。
step-way-out-locked = 另一格必须是 { $digit }，因为它在{ $unit }中没有别的位置。

## Chains

step-last-candidate = { $claim }（该格仅剩此数）
step-last-place = { $claim }（{ $unit }仅剩此处）
step-first-link = 若 { $off }，则 { $on }。
step-next-link = 于是 { $off }，从而 { $on }。
step-chain = 可见“{ $first }”与“{ $last }”至少有一个成立。
step-cycle = 推理回到了起点，因此以上各项要么全部成立，要么全部相反。与两种情况都冲突的候选数可以删去。
step-cell-cases = { $cell } 只能填 { OR($digits) }。
step-assume = 若 { $assumption }，则 { LIST($claims) }。
step-assume-only = 若 { $assumption }，结论已经成立。
step-contradiction = 但 { $cell } 不可能既是 { $digit } 又不是 { $digit }，矛盾。
step-every-case = 所以无论哪种情况，{ $outcome }。
step-trial =
    { $rules ->
        [classic] 现有技巧都已用尽，这一步只能试数。
       *[other] 适用于这些规则的技巧都已用尽，这一步只能试数。
    }在 { $cell } 填 { OR($digits) }，搜索到底也找不到解。
step-are = { AND($cells) } 都是 { $digit }

## A chain a link at a time, and chains inside chains

step-suppose = 假设 { $claim }。
step-then = 于是 { $claim }。
step-emptied = { $choice }但这些都已被排除，矛盾。
step-inner-pattern = { SENTENCES($sentences) }无论是哪一个，{ $claim }。
step-inner-end = 内层的链到此结束：{ $claim }。
step-by-pattern = { $claim }（由此时形成的结构得出）
step-by-inner-chain = { $claim }（由内层的链得出）

## Lists of steps and techniques

unknown-technique = 没有 id 为“{ $word }”的技巧。id 形如 x-wing，可用 `techniques` 列出。
steps-after-mistake = 有填错的数字或候选数，据此推理并不可靠。可用提示查看错在哪里。
family-singles = 基础出数
family-intersections = 区块
family-subsets = 数组
family-fish = 链列（鱼）
family-single-digit = 同数结构
family-wings = 翼
family-uniqueness = 唯一性
family-chains = 链与环
family-almost-locked-sets = 待定数组
family-variants = 笼与其他线索
family-last-resort = 强制链与试数

## Groups and almost locked sets

look-at-node = 假设 { LIST($cells) } 中没有 { $digit }，看看能推出什么。
look-at-set = 请看 { AND($cells) }，以及其他候选数只比格数多一个的格组。
look-at-crossing = 请看{ $units }的相交处。
step-one-of = { LIST($cells) } 中有一格是 { $digit }
step-none-of = { LIST($cells) } 都不是 { $digit }
step-by-set = { $claim }（{ LIST($cells) } 在 { LIST($digits) } 中只能缺一个）
step-self-denial = 否定“{ $claim }”反而推出了它，可见它必然成立。
step-set-name = 数组 { $name }
step-set-of-one = 数组 { $name } 只有一格 { LIST($cells) }，是 { OR($digits) }。
step-set = 数组 { $name }（{ LIST($cells) }）在 { LIST($digits) } 中恰好缺一个。
step-set-bond = { $first } 与 { $second } 中的 { $digit } 彼此都能看到，两者必有一个缺 { $digit }。
step-set-ends = 于是 { $first } 或 { $last } 缺的正是用来连接的数字，因而必含 { AND($digits) }。
step-set-double = 哪个数组都不能同时缺 { AND($digits) }，所以两者各占其一，其余数字也都必须出现。
step-petal = 若 { $claim }，则数组 { $name } 缺 { $digit }。
step-blossom = 无论哪种情况，总有一个数组必含 { AND($digits) }。
step-share = 在 { LIST($cells) } 中，{ LIST($digits) } 至多各出现一次。
step-sue-de-coq = { LIST($cells) } 共需 { $count } 个数字。{ SENTENCES($shares) }合起来恰好 { $count } 个，所以都要用在这里。

## Patterns in one digit

look-at-whole-digit = 看看 { $a_digit } 在整个盘面中能填在哪里。
look-at-two-places = 请看 { $a_digit } 只剩两个位置的那些区域。
step-templates =
    把 { $a_digit } 填入所有还缺它的区域，共有 { $count } 种填法，{ $which ->
        [all] 每一种都用到 { AND($cells) }。
       *[none] 没有一种用到 { OR($cells) }。
    }
step-fish-base = { $base }各需要一个 { $a_digit }。
step-fish-cover = 这些位置都落在{ $cover }中，正好用完那里的 { $digit }。
step-fish-cover-fins = 要么鱼鳍 { OR($fins) } 是 { $digit }，要么它们正好用完{ $cover }的 { $digit }。
step-colours = 给 { $a_digit } 的共轭对交替涂色：它要么填在 { AND($first) }，要么填在 { AND($second) }。
step-sees = { $first } 能看到 { $second }
step-colour-trap = 能同时看到两种颜色的格子都不能填它。
step-colour-wrap = 但 { $clash }，可见前一种颜色不成立。
step-colours-meet = 由于 { $clash }，两组的前一种颜色不能同时成立，必有一组的后一种颜色成立。
step-colour-sees-both = 由于 { AND($clashes) }，第一组的前一种颜色与第二组的两种情况都冲突。
step-dual-kite = { AND($cells) } 不能都是 { $digit }，因此它要么填在 { AND($first) }，要么填在 { AND($second) }。
step-dual-rectangle = 若 { $cell } 不是 { $digit }，则 { AND($cells) } 都是，它在{ $unit }中就无处可填。

## Remote pairs and further rectangles

step-remote-pair = { LIST($cells) } 都只有 { AND($digits) }，且依次相互可见，两个数字只能交替出现。同时看到奇数位和偶数位格子的格，就看到了这两个数字。
step-rectangle = { LIST($cells) } 都不是已知数。如果它们最后只填 { AND($digits) }，两个数字就能互换，题目就有了第二个解。
step-rectangle-forced = { $pattern }{ AND($bare) } 没有别的候选数，而在{ $units }中 { $a_digit } 只能填在矩形的角上，{ OR($victims) } 一旦成立就会形成这种局面。
step-avoidable = 加上已填的角，{ AND($candidates) } 恰好会形成这种局面。

## Techniques, as Chinese players know them

technique-aligned-pair-exclusion = 对齐数对排除
technique-aligned-triple-exclusion = 对齐三数组排除
technique-als-chain = 待定数组链
technique-als-xy-wing = 待定数组 XY 翼
technique-als-xz = 待定数组 XZ 法则
technique-alternating-inference-chain = 交替推理链
technique-avoidable-rectangle-type-1 = 可规避矩形 1 型
technique-avoidable-rectangle-type-2 = 可规避矩形 2 型
technique-bug-type-1 = 全双值格致死解法 1 型
technique-bug-type-2 = 全双值格致死解法 2 型
technique-bug-type-3 = 全双值格致死解法 3 型
technique-bug-type-4 = 全双值格致死解法 4 型
technique-cage-pointing = 笼区块
technique-cage-sum = 笼内组合
technique-cell-forcing-chains = 单元格强制链
technique-claiming = 行列区块
technique-clue = 线索排除
technique-continuous-loop = 连续环
technique-death-blossom = 死亡绽放
technique-direct-claiming = 行列区块排除
technique-direct-hidden-pair = 数对占位
technique-direct-hidden-triple = 三数组占位
technique-direct-pointing = 宫区块排除
technique-discontinuous-nice-loop = 不连续环
technique-dual-empty-rectangle = 双重空矩形
technique-dual-two-string-kite = 双重双线风筝
technique-dynamic-cell-forcing-chains = 动态单元格强制链
technique-dynamic-contradiction-forcing-chains = 动态矛盾强制链
technique-dynamic-double-forcing-chains = 动态双向强制链
technique-dynamic-forcing-chains-plus = 增强动态强制链
technique-dynamic-region-forcing-chains = 动态区域强制链
technique-empty-rectangle = 空矩形
technique-finned-franken-jellyfish = 带鳍宫内四链列
technique-finned-franken-swordfish = 带鳍宫内三链列
technique-finned-franken-x-wing = 带鳍宫内二链列
technique-finned-jellyfish = 带鳍四链列
technique-finned-mutant-jellyfish = 带鳍交叉四链列
technique-finned-mutant-swordfish = 带鳍交叉三链列
technique-finned-mutant-x-wing = 带鳍交叉二链列
technique-finned-swordfish = 带鳍三链列
technique-finned-x-wing = 带鳍二链列
technique-forcing-chain = 强制链
technique-franken-jellyfish = 宫内四链列
technique-franken-swordfish = 宫内三链列
technique-franken-x-wing = 宫内二链列
technique-grouped-aic = 区块交替推理链
technique-grouped-continuous-loop = 区块连续环
technique-grouped-discontinuous-nice-loop = 区块不连续环
technique-hidden-pair = 隐性数对
technique-hidden-quad = 隐性四数组
technique-hidden-rectangle = 隐性唯一矩形
technique-hidden-single = 排除法
technique-hidden-triple = 隐性三数组
technique-innies-and-outies = 45 法则
technique-jellyfish = 四链列（水母）
technique-last-digit = 唯一数
technique-multi-colors-type-1 = 多色链 1 型
technique-multi-colors-type-2 = 多色链 2 型
technique-mutant-jellyfish = 交叉四链列
technique-mutant-swordfish = 交叉三链列
technique-mutant-x-wing = 交叉二链列
technique-naked-pair = 显性数对
technique-naked-quad = 显性四数组
technique-naked-single = 唯余法
technique-naked-triple = 显性三数组
technique-nested-dynamic-forcing-chains = 嵌套动态强制链
technique-nested-forcing-chains = 嵌套强制链
technique-nested-multiple-forcing-chains = 嵌套多分支强制链
technique-nishio = 同数矛盾链
technique-none = 无
technique-pointing = 宫区块
technique-region-forcing-chains = 区域强制链
technique-remote-pair = 远程数对
technique-sashimi-jellyfish = 退化四链列
technique-sashimi-swordfish = 退化三链列
technique-sashimi-x-wing = 退化二链列
technique-siamese-finned-jellyfish = 孪生带鳍四链列
technique-siamese-finned-swordfish = 孪生带鳍三链列
technique-siamese-franken-jellyfish = 孪生宫内四链列
technique-siamese-franken-swordfish = 孪生宫内三链列
technique-siamese-franken-x-wing = 孪生宫内二链列
technique-siamese-mutant-jellyfish = 孪生交叉四链列
technique-siamese-mutant-swordfish = 孪生交叉三链列
technique-siamese-sashimi-jellyfish = 孪生退化四链列
technique-siamese-sashimi-swordfish = 孪生退化三链列
technique-siamese-sashimi-x-wing = 孪生退化二链列
technique-simple-colors-trap = 单色链（色分）
technique-simple-colors-wrap = 单色链（色消）
technique-skyscraper = 摩天楼
technique-sue-de-coq = 融合待定数组
technique-swordfish = 三链列（剑鱼）
technique-template-delete = 模板删数
technique-template-set = 模板出数
technique-trial = 试数
technique-turbot-fish = 多宝鱼
technique-two-string-kite = 双线风筝
technique-unique-loop-type-1 = 唯一环 1 型
technique-unique-loop-type-2 = 唯一环 2 型
technique-unique-loop-type-3 = 唯一环 3 型
technique-unique-loop-type-4 = 唯一环 4 型
technique-unique-rectangle-type-1 = 唯一矩形 1 型
technique-unique-rectangle-type-2 = 唯一矩形 2 型
technique-unique-rectangle-type-3 = 唯一矩形 3 型
technique-unique-rectangle-type-4 = 唯一矩形 4 型
technique-unique-rectangle-type-5 = 唯一矩形 5 型
technique-unique-rectangle-type-6 = 唯一矩形 6 型
technique-w-wing = W 翼
technique-x-chain = 同数链
technique-x-cycle = 同数环
technique-x-wing = 二链列（X 翼）
technique-xy-chain = 双值格链
technique-xy-cycle = 双值格环
technique-xy-wing = XY 翼
technique-xyz-wing = XYZ 翼
