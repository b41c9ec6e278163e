package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.Node;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A loop that can skip ahead from its test. The interpreter always runs its last test itself. */
public final class CompiledLoop {
  /** How many statements run between two chances to stop the program. */
  private static final long BUDGET = 50_000_000;

  private final MethodHandle method;
  private final List<String> variables;
  private final Set<String> written;

  CompiledLoop(MethodHandle method, List<String> variables, Set<String> written) {
    this.method = method;
    this.variables = variables;
    this.written = written;
  }

  /** Compiles the loop whose test holds an offset of the file, if there is one and it can be. */
  public static Optional<CompiledLoop> ofTestAt(int offset, FunctionNode file, Scope scope) {
    return SyntaxTrees.all(LoopNode.class, file)
        .filter(loop -> loop.getTest() != null && holds(loop.getTest().getExpression(), offset))
        .findFirst()
        .flatMap(loop -> LoopCompiler.compile(loop, scope));
  }

  private static boolean holds(@Nullable Node test, int offset) {
    return test != null && offset >= test.getStart() && offset < test.getFinish();
  }

  /** Runs whole iterations for as long as it can, and tells how many statements they had. */
  public void skipAhead(Scope scope, LongConsumer onStatements) {
    double[] values = new double[variables.size()];
    for (int i = 0; i < values.length; i++) {
      OptionalDouble value = scope.number(variables.get(i));
      if (value.isEmpty()) {
        return;
      }
      values[i] = value.getAsDouble();
    }
    for (long statements = run(values); statements > 0; statements = run(values)) {
      onStatements.accept(statements);
    }
    for (int i = 0; i < values.length; i++) {
      if (written.contains(variables.get(i))) {
        scope.write(variables.get(i), values[i]);
      }
    }
  }

  private long run(double[] values) {
    return Methods.call(method, values, BUDGET).longValue();
  }
}
