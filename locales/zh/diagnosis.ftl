### Model-translated from the English file of this name.

## Verdicts

diagnosis-unknown = 尚无结论：搜索量已达上限。
diagnosis-unique = 有唯一解。
diagnosis-none = 无解。
diagnosis-several =
    { $counted ->
        [least] 至少有 { $solutions } 个解。
       *[exact] 共有 { $solutions } 个解。
    }{ $compared ->
        [least] 这些解至少有 { $cells } 格不同，很可能漏了已知数。
       *[exact] 这些解有 { $cells } 格不同，很可能漏了已知数。
    }

## Causes. $cells may end in a digit or a character, so punctuation always follows it.

diagnosis-cells =
    { $more ->
        [0] { AND($cells) }
       *[other] { LIST($cells) } 及另外 { $more } 格
    }
diagnosis-clash =
    { $kind ->
        [rule] 数字 { $digit } 违反了{ $unit }，位于 { $cells }。
       *[place] { $unit }中的 { $digit } 重复了，位于 { $cells }。
    }
diagnosis-broken =
    { $count ->
        [1] { $clue }与这一格的已知数矛盾：{ $cells }。
       *[other] { $clue }与这几格的已知数矛盾：{ $cells }。
    }
diagnosis-more-clashes = { CLAUSE($clash) }；另有其他已知数冲突。
diagnosis-conflict =
    { $count ->
        [1] 这一格的已知数不能成立：{ $cells }。
       *[other] 这些已知数不能同时成立：{ $cells }。
    }
diagnosis-candidates-fail = 已知数没有问题，但候选数里少了必需的数字。
diagnosis-rules-fail = 无论已知数是什么，都没有盘面能满足这些规则。

## A player's work

diagnosis-wrong-entries =
    { $count ->
        [1] 有一格填错了：{ $cells }。
       *[other] 这几格填错了：{ $cells }。
    }
diagnosis-wrong-marks = 笔记漏掉了正确的数字：{ $cells }。
diagnosis-right-so-far = 目前填的都对。

## Repairs

repair-change =
    { $mood ->
       *[order] 把 { $here } 的 { $old } 改成 { $new }
        [supposition] 如果 { $here } 是 { $new } 而不是 { $old }，就有唯一解。
    }
repair-clear =
    { $mood ->
       *[order] 删去 { $here } 的 { $old }
        [supposition] 如果删去 { $here } 的 { $old }，就有唯一解。
    }
repair-move =
    { $mood ->
       *[order] 把 { $old } 从 { $here } 移到 { $there }
        [supposition] 如果把 { $here } 的 { $old } 移到 { $there }，就有唯一解。
    }
repair-swap =
    { $mood ->
       *[order] 对调 { $here } 和 { $there }
        [supposition] 如果对调 { $here } 和 { $there }，就有唯一解。
    }

## 文字或图形里可能还有未执行的规则。

diagnosis-partial =
    { $status ->
        [unique] 按已读出的规则，恰有一个解。
        [multiple] 仅凭已读出的规则，还不能确定答案。
        [none] 按已读出的规则无解，这些规则在本题中可能另有含义。
       *[unknown] 按已读出的规则，暂时还没有结论。
    }
unenforced = 未计入：{ LIST($parts) }。
unenforced-words =
    { $more ->
        [0] “{ $text }”
       *[other] “{ $text }”及另外 { $more } 句
    }
unenforced-drawing =
    { $kind ->
        [line] 图中的线
        [circle] 图中的圆圈
        [rectangle] 图中的方块
        [arrow] 图中的箭头
        [text] 图中的文字
        [cage] 图中的虚线框
        [colour] 涂色的格子
        [fog] 迷雾
        [solution] 使作者的答案与这些规则不符的条件
       *[other] { $kind }
    }

## 线索

diagnosis-clues =
    { $more ->
        [0] { $count ->
            [1] { AND($clues) }无法成立。
           *[other] { AND($clues) }无法同时成立。
        }
       *[other] { LIST($clues) }及另外 { $more } 条线索无法同时成立。
    }
repair-outcome =
    { $left ->
        [several] 就会有多个解
       *[one] 就恰有一个解
    }
repair-renumber =
    { $mood ->
       *[order] 把 { $clue }从 { $old } 改成 { $new }
        [supposition] 如果 { $clue }是 { $new } 而不是 { $old }，{ $outcome }。
    }
repair-drop =
    { $mood ->
       *[order] 去掉 { $clue }
        [supposition] 去掉 { $clue }，{ $outcome }。
    }
redundant-not-unique =
    { $status ->
        [none] 此题无解，谈不上哪条线索多余。
       *[multiple] 此题多解，还谈不上哪条线索多余。
    }
