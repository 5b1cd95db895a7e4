export const OVERVIEW = `
header { display: flex; flex-wrap: wrap; gap: 16px 36px; align-items: center; margin-bottom: 22px }
.title { flex: 1 1 260px; overflow-wrap: anywhere }
.title p, dt, small { color: var(--soft) }
h1 { font-size: 24px; font-weight: 650; letter-spacing: -.02em }
.verdict { margin-left: 6px; padding: 3px 9px; border-radius: 6px; background: var(--tone); color: var(--card);
  font-size: 12px; letter-spacing: .05em; vertical-align: 4px; white-space: nowrap }
.figures { display: flex; gap: 36px; font-size: 12px }
.figures dd { font-size: 22px; font-weight: 600; letter-spacing: -.02em; line-height: 1.3 }
small { font-size: 14px; font-weight: 400 }
button, select, [type=search], .states { height: 34px; padding: 0 10px; border: 1px solid var(--line);
  border-radius: 8px; background: var(--card); color: inherit; font: inherit }
button { cursor: pointer }
button:hover { border-color: var(--soft) }
#theme { width: 34px; padding: 0 }
.note { padding: 8px 14px; border-left: 3px solid var(--tone); border-radius: 6px; background: var(--tint);
  white-space: pre-wrap; overflow-wrap: anywhere }
.note b { margin-right: 6px; color: var(--tone) }
main > .note { margin-bottom: 10px }
h2, h3 { color: var(--soft); font-size: 11px; font-weight: 600; letter-spacing: .06em; text-transform: uppercase }
form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px; padding: 14px 0 10px; background: var(--page) }
[type=search] { flex: 1 1 180px }
select { max-width: 220px; padding-right: 30px; appearance: none; font-size: 13px; text-overflow: ellipsis;
  background: linear-gradient(45deg, transparent 50%, var(--soft) 50%) right 16px center / 4px 4px no-repeat,
    linear-gradient(135deg, var(--soft) 50%, transparent 50%) right 12px center / 4px 4px no-repeat, var(--card) }
.states { display: flex; padding: 3px; overflow-x: auto }
.states label { position: relative; flex: none; padding: 2px 11px; border-radius: 5px; cursor: pointer; font-size: 13px; line-height: 22px }
.states label:has(:checked) { background: var(--tint); font-weight: 550 }
.states b { color: var(--tone) }
.states input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: inherit }
#shown, footer { margin-top: 12px; color: var(--soft); font-size: 12px; text-align: center }
kbd { padding: 1px 6px; margin: 0 2px 0 14px; border: 1px solid var(--line); border-radius: 4px; background: var(--card) }
kbd + kbd { margin-left: 2px }
@media (max-width: 760px) {
  body { padding: 16px 12px }
  header { gap: 12px }
  .title { flex-basis: 100% }
  .figures { flex: 1; gap: 20px }
  .figures dd { font-size: 18px }
  form { position: static }
  .states { flex: 1 1 100%; flex-wrap: wrap; height: auto }
  .states label { padding: 2px 8px }
  [type=search] { flex-basis: 100% }
  select { flex: 1; max-width: none }
}
`;
