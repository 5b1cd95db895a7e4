import { formatDuration } from '../../common/units.ts';
import type { Entry } from '../entries.ts';
import { html, type Markup } from '../markup.ts';
import { listPhases, PHASE_LABELS, type Phase } from '../phases.ts';

const MAX_TRACK_COUNT = 16;
const MIN_TRACK_HEIGHT = 7;
const MIN_LANE_HEIGHT = 20;
const VIEW_WIDTH = 1000;
const MIN_BAR_WIDTH = 2.5;
/** The fraction of a track's height that the phases occupy. The remainder is for the failure marker. */
const PHASE_HEIGHT_RATIO = 0.7;
/** Above this bar count per track, bars have no separator, because it would be wider than the bar. */
const MAX_SEPARATED_BAR_COUNT = 100;

type Interval = Pick<Phase, 'startMs' | 'durationMs'>;

/** Draws one path per phase for all `entries`, and a link for each one that is in `linked`. */
export function renderBars(entries: Entry[], totalMs: number, linked: ReadonlySet<Entry>): Markup {
  const { bars, trackCount } = assignTracks(entries);
  const toUnits = (ms: number): number => Number(((ms / totalMs) * VIEW_WIDTH).toFixed(2));
  const formatRectangle = ({ startMs, durationMs }: Interval, y: number, height: number, minWidth = 0): string => {
    const width = Math.max(toUnits(durationMs), minWidth);
    return width > 0 ? `M${toUnits(startMs)} ${y}h${width}v${height}h${-width}z` : '';
  };
  const phasePaths = Object.keys(PHASE_LABELS).map((name, index) => {
    const rectangles = bars.map(({ phases, track }) =>
      formatRectangle(phases[index] as Phase, track, PHASE_HEIGHT_RATIO),
    );
    return html`<path class="${name}" d="${rectangles.join('')}"/>`;
  });
  const failureMarkers = bars
    .filter(({ entry }) => entry.state === 'failed')
    .map(({ entry, track }) => formatRectangle(entry.result, track, 1, MIN_BAR_WIDTH));
  const links = bars
    .filter(({ entry }) => linked.has(entry))
    .map(({ entry: { id, result }, phases, track }) => {
      const times = phases.map(({ name, durationMs }) => `${PHASE_LABELS[name]} ${formatDuration(durationMs)}`);
      return html`<a href="#r${id}" tabindex="-1">
        <title>${[result.name, ...times].join('\n')}</title><path d="${formatRectangle(result, track, 1, MIN_BAR_WIDTH)}"/>
      </a>`;
    });
  const height = Math.max(MIN_LANE_HEIGHT, trackCount * MIN_TRACK_HEIGHT);
  const isDense = entries.length > MAX_SEPARATED_BAR_COUNT * trackCount;
  return html`<svg class="${isDense && 'dense'}" height="${height}" viewBox="0 0 ${VIEW_WIDTH} ${trackCount}" preserveAspectRatio="none" aria-hidden="true">
    <path class="failed" d="${failureMarkers.join('')}"/>${phasePaths}${links}
  </svg>`;
}

/** Assigns entries whose time intervals overlap to separate tracks, up to `MAX_TRACK_COUNT`. */
function assignTracks(entries: Entry[]): {
  bars: { entry: Entry; phases: Phase[]; track: number }[];
  trackCount: number;
} {
  const endTimes: number[] = [];
  const bars = entries
    .toSorted((a, b) => a.result.startMs - b.result.startMs)
    .map((entry) => {
      const { startMs, durationMs } = entry.result;
      // Times are rounded, so `startMs` can precede the end of the previous request by 1 ms.
      let track = endTimes.findIndex((end) => end <= startMs + 1);
      if (track < 0)
        track = endTimes.length < MAX_TRACK_COUNT ? endTimes.length : endTimes.indexOf(Math.min(...endTimes));
      endTimes[track] = startMs + durationMs;
      return { entry, phases: listPhases(entry.result), track };
    });
  return { bars, trackCount: endTimes.length };
}
