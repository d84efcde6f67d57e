### 出题、标准形、表格、图片和题册。

## 出题

unknown-kind = 没有“{ $word }”这种题型，请选择 { OR($known) }。
generate-kind-size = 只能生成 4×4 到 9×9 的{ $kind ->
    [killer] 杀手数独
   *[jigsaw] 锯齿数独
}，不能生成 { $size }×{ $size }。
generate-kind-taken = 规则里已经有{ $kind ->
    [killer] 笼
   *[jigsaw] 锯齿宫
}了。要重新划分，请把它们去掉；要沿用，就不必指定题型。
generate-date = “{ $date }”不是有效日期，请按“年-月-日”填写，如 2026-12-25。
generate-date-and-seed = 日期本身就决定了种子，两者只能指定一个。
generate-clues-many = { $size }×{ $size } 的题目最多只能有 { $most } 个已知数。
generate-clues-few = 这类 { $size }×{ $size } 的题目至少要有 { $least } 个已知数，才可能有唯一解。
generate-clues-rare = { $symmetry ->
    [none] 只有 { $clues } 个已知数的题目极其罕见，短时间内找不到。请指定 { $least } 个或更多。
   *[other] 采用 { $symmetry } 对称时，只有 { $clues } 个已知数的题目不存在或极其罕见，短时间内找不到。请指定 { $least } 个或更多。
}
generate-clues-uneven = { $clues } 个已知数排不成 { $symmetry } 对称。请改为 { OR($near) } 个，或换一种对称方式。
generate-wanted = { $size }×{ $size } { $difficulty ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [diabolical] 骨灰级
   *[any] {""}
}{ $kind ->
    [killer] 杀手数独
    [jigsaw] 锯齿数独
   *[classic] 题目
}
generate-none = 没有找到 { $wanted }，这样的题可能不存在。请换一种难度或大小。
generate-none-with-clues = 没有找到恰有 { $clues } 个已知数的 { $wanted }，这样的题可能不存在。请调整已知数个数、难度或对称方式。

## 标准形

canonical-unsupported = 只有不带附加规则和候选数限制的 4×4、6×6、8×8 和 9×9 题目才有标准形。
