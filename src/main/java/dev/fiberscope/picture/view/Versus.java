package dev.fiberscope.picture.view;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.story.compare.Side;
import java.util.ArrayList;
import java.util.List;

/** Sets two runs beside each other, and names each by what sets it apart. */
public final class Versus {
  private Versus() {}

  public static PreparedRun prepared(Run first, Run second) {
    return prepared(first, new PreparedRun(first.trace()), second, new PreparedRun(second.trace()));
  }

  /** For runs that have been read already. Beside an empty run, the first stays alone. */
  public static PreparedRun prepared(
      Run first, PreparedRun firstPrepared, Run second, PreparedRun secondPrepared) {
    if (first.trace().size() == 0 || second.trace().size() == 0) {
      return firstPrepared;
    }
    return firstPrepared.beside(
        secondPrepared, traits(first, second, "edited"), traits(second, first, "kept"));
  }

  private static List<Side.Trait> traits(Run run, Run other, String text) {
    List<Side.Trait> traits = new ArrayList<>();
    if (!run.program().name().equals(other.program().name())) {
      traits.add(new Side.Trait("file", run.program().name()));
    } else if (!run.program().text().equals(other.program().text())) {
      traits.add(new Side.Trait("text", text));
    }
    for (Setting setting : Setting.values()) {
      String value = run.settings().get(setting);
      if (!setting.isLimit() && !value.equals(other.settings().get(setting))) {
        traits.add(new Side.Trait(setting.id(), value));
      }
    }
    return traits.isEmpty() ? List.of(new Side.Trait("text", "same")) : traits;
  }
}
