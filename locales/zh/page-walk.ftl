### Model-translated from the English file of this name.

page-steps = 解题步骤
page-walk-place = 步骤
page-walk-working = 正在推导步骤…
page-walk-none = 无法讲解
page-walk-step = 第 { $number }/{ $count } 步：{ $name }
page-walk-solved = 已解出
page-walk-took = 共 { $count } 步。
page-walk-wrong = 你有 { $count } 格填错了，讲解中没有采用。
