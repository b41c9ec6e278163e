package dev.fiberscope.benchmark;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import dev.fiberscope.ui.session.LiveUse;

/** How soon a live key is seen, once the virtual page has painted it. */
record LiveRows(Report report, TimedWindow window) {
  private static final int KEY_MILLIS = 300;
  private static final int KEYS = 60;

  /** A list of 50 rows that each key renders again, and a clock, after so many scripted keys. */
  private static String app(int horizon, int keys) {
    return """
    // @horizon %d
    const Row = ({ n, keys }) => <li>{n * keys}</li>;
    export default function App() {
      const [keys, setKeys] = useState(0);
      const [ticks, setTicks] = useState(0);
      useEffect(() => {
        setInterval(() => setTicks((n) => n + 1), 1000);
        addEventListener('keydown', () => setKeys((n) => n + 1));
      }, []);
      return <><h1>{`k${keys}k`}</h1>{ticks}
        <ul>{Array.from({ length: 50 }, (_, n) => <Row key={n} n={n} keys={keys} />)}</ul></>;
    }
    for (let n = 1; n <= %d; n++) sim.press('a', { at: n * 300 });
    """
        .formatted(horizon, keys);
  }

  void keys() throws InterruptedException {
    window.openNew();
    keys("A live key, from its virtual paint to the screen, p95", 0);
    keys("The same, five minutes in", 1000);
  }

  private void keys(String what, int earlier) throws InterruptedException {
    int from = (earlier + 1) * KEY_MILLIS;
    window.edit(app(from, earlier));
    LiveUse live = window.session().live();
    window.until(() -> live.start(from), _ -> live.phase().getValue() == LiveUse.Phase.ON);
    double[] millis = new double[KEYS];
    for (int key = 0; key < KEYS; key++) {
      Thread.sleep(KEY_MILLIS / 2);
      String count = "k" + (earlier + key + 1) + "k";
      millis[key] =
          window.until(
              () -> live.give(Gesture.of(Gesture.Kind.PRESS, "", "a", 0)),
              picture ->
                  picture
                      .panels()
                      .get(Panel.PAGE)
                      .drawing()
                      .labels()
                      .anyMatch(label -> label.text().equals(count)));
    }
    double leaving = window.until(live::leave, _ -> !live.isOn());

    Timeline timeline = window.prepared().timeline();
    var samples = new Samples();
    for (int key = 0; key < KEYS; key++) {
      Span input = timeline.spans(Track.INPUTS).get(earlier + key);
      samples.add(
          millis[key]
              - (timeline.from(Track.PAINTS, input.first()).findFirst().orElseThrow().end()
                  - input.start()));
    }
    report.atMost(
        what,
        samples.percentile(95),
        50,
        "ms",
        "median %s; %s; %s from Esc to stepping"
            .formatted(
                Report.amount(samples.median(), "ms"),
                Report.amount(window.prepared().trace().size(), "steps"),
                Report.amount(leaving, "ms")));
    TimedWindow.get(
        () -> {
          live.forget();
          return true;
        });
  }
}
