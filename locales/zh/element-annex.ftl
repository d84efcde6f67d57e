### 连体数独和文字规则在元素里的用语。

element-whole-board = 看全盘
element-one-grid = 放大
element-prose = 文字规则
element-inferred = 根据图形推断出的规则：{ LIST($rules) }。
