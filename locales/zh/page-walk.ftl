### Model-translated from the English file of this name.

page-steps = 解题步骤
page-walk-place = 步骤
page-walk-working = 正在推导步骤…
page-walk-none = 无法讲解
page-walk-step = 第 { $number }/{ $count } 步：{ $name }
page-walk-solved = 已解出
page-walk-took = 共 { $count } 步。
page-walk-wrong = 你有 { $count } 格填错了，讲解中没有采用。
page-walk-hard = 跳到难点
page-walk-play = 从这里接着玩
page-steps-list = 列表

## All steps from here

page-open-choose = 换一个步骤…
page-open-apply = 采用这一步
page-open-none = 没有可走的步骤

## A chain, a link at a time

page-link = 第 { $number }/{ $count } 环
page-link-previous = 上一环
page-link-next = 下一环
page-link-last = 结论

## The legend

page-legend = 图例
page-legend-placed = 填入
page-legend-out = 删去
page-legend-base = 结构
page-legend-fin = 鳍或关键数
page-legend-on = 设为真
page-legend-off = 设为假
page-legend-group = 视为整体
page-legend-strong = 强链：假推真
page-legend-weak = 弱链：真推假
