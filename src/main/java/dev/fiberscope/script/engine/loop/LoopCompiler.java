package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.EmptyNode;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.lang.classfile.CodeBuilder;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes a method that runs a loop from its test, and saves its variables before each iteration.
 * Wherever it meets something that is not arithmetic, or the way out of the loop, it gives up the
 * iteration in hand, which the interpreter then runs from the saved state.
 */
final class LoopCompiler {
  private final Locals locals;
  private final Expressions expressions;
  private final Statements statements;

  private LoopCompiler(LoopNode loop, Scope scope) {
    this.locals = new Locals(scope, loop);
    this.expressions =
        new Expressions(
            locals,
            scope,
            _ -> {
              throw new NotArithmetic();
            });
    this.statements =
        new Statements(locals, expressions, LoopCompiler::giveUp, code -> giveUp(code.pop2()));
  }

  /** Empty if not even the loop's test and its step are arithmetic. */
  static Optional<CompiledLoop> compile(LoopNode loop, Scope scope) {
    try {
      Methods.checkLength(loop);
      var compiler = new LoopCompiler(loop, scope);
      MethodHandle method =
          Methods.define(
              MethodType.methodType(
                  void.class, double[].class, long.class, long.class, Object[].class),
              compiler.method(loop));
      return Optional.of(
          new CompiledLoop(
              method,
              List.copyOf(compiler.locals.outer().keySet()),
              compiler.locals.written(),
              compiler.locals.objects()));
    } catch (NotArithmetic tooMuch) {
      return Optional.empty();
    }
  }

  private Consumer<CodeBuilder> method(LoopNode loop) {
    Consumer<CodeBuilder> iterations = statements.iterations(loop, this::commit);
    Consumer<CodeBuilder> leap = leap(loop);
    return code -> {
      int index = 0;
      for (int slot : locals.outer().values()) {
        code.aload(Locals.VALUES).loadConstant(index++).daload().dstore(slot);
      }

      leap.andThen(iterations).accept(code);
      giveUp(code);
    };
  }

  /** {@code for (…; i < n; i++) {}} only burns time, often for ten billion turns. It needs none. */
  private Consumer<CodeBuilder> leap(LoopNode loop) {
    if (!(loop instanceof ForNode counted
        && loop.getBody().getStatements().stream().allMatch(EmptyNode.class::isInstance)
        && counted.getModify() != null
        && counted.getModify().getExpression() instanceof UnaryNode step
        && (step.isTokenType(TokenType.INCPOSTFIX) || step.isTokenType(TokenType.INCPREFIX))
        && step.getExpression() instanceof IdentNode counter
        && loop.getTest().getExpression() instanceof BinaryNode test
        && (test.isTokenType(TokenType.LT) || test.isTokenType(TokenType.LE))
        && test.getLhs() instanceof IdentNode tested
        && tested.getName().equals(counter.getName())
        && (test.getRhs() instanceof LiteralNode<?> || test.getRhs() instanceof IdentNode))) {
      return _ -> {};
    }
    int slot = locals.slotOf(counter.getName(), true);
    var turns =
        expressions
            .number(counter)
            .andThen(expressions.number(test.getRhs()))
            .andThen(Expressions.arithmetic("turnsBetween", 2));
    return turns.andThen(
        code ->
            code.dup2()
                .dload(slot)
                .dadd()
                .dstore(slot)
                .d2l()
                .loadConstant(2L)
                .lmul()
                .lstore(Locals.COUNT));
  }

  /** Saves the variables, and after them the count of statements. */
  private void commit(CodeBuilder code) {
    int index = 0;
    for (var variable : locals.outer().entrySet()) {
      if (locals.written().contains(variable.getKey())) {
        code.aload(Locals.VALUES).loadConstant(index).dload(variable.getValue()).dastore();
      }
      index++;
    }
    code.aload(Locals.VALUES).loadConstant(index).lload(Locals.COUNT).l2d().dastore();
  }

  private static void giveUp(CodeBuilder code) {
    code.return_();
  }
}
