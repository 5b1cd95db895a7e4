export const THEME = `
:root {
  color-scheme: light;
  --page: light-dark(#f6f6f4, #0f1115);
  --card: light-dark(#fff, #171a20);
  --well: light-dark(#fafaf9, #12151a);
  --line: light-dark(#e4e4e0, #2a2f38);
  --ink: light-dark(#1b1d22, #e6e8ec);
  --soft: light-dark(#646a75, #969eab);
  --green: light-dark(#157f4b, #4cc38a);
  --red: light-dark(#cb2431, #ff7b7b);
  --amber: light-dark(#946200, #e5b454);
  --blue: light-dark(#2558c9, #85b0ff);
  --violet: light-dark(#8341c4, #c9a2ff);
  --mono: "JetBrains Mono", ui-monospace, "SF Mono", Menlo, Consolas, monospace;
}
.other-theme { color-scheme: dark }
@media (prefers-color-scheme: dark) {
  :root { color-scheme: dark }
  .other-theme { color-scheme: light }
}
.all, .unchecked { --tone: var(--soft) }
.passed, del { --tone: var(--green) }
.failed, ins { --tone: var(--red) }
.skipped, .flaky { --tone: var(--amber) }
.prepare { --tone: light-dark(#c3aeea, #7f68ad) }
.wait { --tone: light-dark(#6b9bf0, #4f82d9) }
.download { --tone: light-dark(#1d4590, #b3cfff) }
.verify { --tone: light-dark(#b9bdc5, #5d6572) }
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; --tint: color-mix(in srgb, var(--tone) 11%, transparent) }
html { scroll-padding: 64px 0 16px }
body { max-width: 1240px; margin: auto; padding: 28px 28px 40px; background: var(--page); color: var(--ink);
  font: 14px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums }
b { font-weight: 600 }
i, em { font-style: normal }
code, kbd, .line, .headers { font: 12px/1.65 var(--mono); font-variant-ligatures: none }
:focus-visible, label:has(:focus-visible) { outline: 2px solid var(--blue); outline-offset: -2px }
[hidden], html:not(.ready) .scripted { display: none !important }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; overflow: clip }
.card:empty { display: none }
.aside { color: var(--soft); font-size: 12px }
a { color: var(--blue); text-decoration: none }
a:hover { text-decoration: underline }
ul { list-style: none }
summary { cursor: pointer }
mark { border-radius: 2px; background: light-dark(#ffe27a, #6b5200); color: var(--ink) }
.badge { padding: 1px 6px; border-radius: 4px; background: var(--tint); color: var(--tone); font-size: 12px; white-space: nowrap }
.mark { display: inline-block; width: 18px; border-radius: 50%; background: var(--tint); color: var(--tone);
  font-size: 11px; font-weight: 700; line-height: 18px; text-align: center }
`;
