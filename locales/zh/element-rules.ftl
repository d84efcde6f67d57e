### Model-translated from the English file of this name.

element-regions-meaning = 粗线围成的每个区域内，每个数字恰好出现一次。
element-extra-regions-meaning = 每个灰色区域内，每个数字恰好出现一次。
element-diagonals-meaning =
    { $way ->
        [both] 两条大对角线上，每个数字各恰好出现一次。
       *[other] 标出的对角线上，每个数字恰好出现一次。
    }
element-rule-meaning = { $rule }。{ $meaning }

## The picker

element-find-rule = 搜索规则
element-no-such-rule = 没有找到相关规则。
element-kind-lines = 线
element-kind-borders = 格间标记
element-kind-cells = 单格标记
element-kind-areas = 笼与分组
element-kind-outside = 外提示
element-kind-whole = 全盘规则
element-overlapping-cage = 可重叠的笼

## Drawing. Each help has one short line under the board.

element-drawing = { $rule }：{ $help }
element-draw-mark = 点按或划过格子。
element-draw-edge = 从一格拖到相邻的格。
element-draw-corner = 斜着划过四格的交点。
element-draw-line = 从起点开始拖动，或逐格点按。
element-draw-area = 点按或划过其中的各格。
element-draw-groups = 依次划出每一组。
element-draw-side = 点按某行或某列的外侧。
element-draw-diagonal = 从盘外沿斜线向内拖动。
element-type-number = 请输入提示数。
element-type-digits = 请输入其中的数字。
element-type-weights = 先输入总和，再按需输入权重。
element-type-counts = 依次输入个数和对应的数字。
element-type-pairs = 请输入允许的各对数字。
element-number = 提示数
element-next-group = 下一组

## The list

element-no-clues = 还没有画任何规则。
element-remove-clue = 删除{ $clue }
element-find-spares = 查找多余条件
element-spare = 多余
element-spares = 盘面上高亮的 { $givens } 个已知数、清单中标出的 { $clues } 条线索，任去其一仍是唯一解。
element-no-spares = 没有多余的条件：每个已知数和每条线索都必不可少。
element-export = 导出
element-exported = 已复制。可以粘贴到 { $target }，或直接分享。
element-copy-below = 已生成 { $target } 格式，请从下方复制。
element-exported-text = 导出的题目
element-open-link = 打开
