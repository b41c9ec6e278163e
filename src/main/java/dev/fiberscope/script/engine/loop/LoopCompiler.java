package dev.fiberscope.script.engine.loop;

import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_long;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.BreakNode;
import com.oracle.js.parser.ir.ContinueNode;
import com.oracle.js.parser.ir.EmptyNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.WhileNode;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a method that runs a loop from its test, and saves its variables before each iteration.
 * Wherever it meets something that is not arithmetic, or the way out of the loop, it gives up the
 * iteration in hand, which the interpreter then runs from the saved state.
 */
final class LoopCompiler {
  private static final String METHOD = "run";

  /** The JVM compiles no longer method, and refuses a far longer one. */
  private static final int MAX_SOURCE_LENGTH = 4_000;

  private final Locals locals;
  private final Expressions expressions;

  /** The loops whose bytecode is being written, innermost first. */
  private final Deque<Jumps> loops = new ArrayDeque<>();

  /** Where {@code continue} and {@code break} go. */
  private record Jumps(Label next, Label end) {}

  private LoopCompiler(Scope scope) {
    this.locals = new Locals(scope);
    this.expressions = new Expressions(locals, scope);
  }

  /** Empty if not even the loop's test and its step are arithmetic. */
  static Optional<CompiledLoop> compile(LoopNode loop, Scope scope) {
    try {
      NotArithmetic.unless(loop.getFinish() - loop.getStart() < MAX_SOURCE_LENGTH);
      var compiler = new LoopCompiler(scope);
      MethodHandle method = define(compiler.method(loop));
      return Optional.of(
          new CompiledLoop(
              method, List.copyOf(compiler.locals.outer().keySet()), compiler.locals.written()));
    } catch (NotArithmetic tooMuch) {
      return Optional.empty();
    }
  }

  private Consumer<CodeBuilder> method(LoopNode loop) {
    Consumer<CodeBuilder> iterations = iterations(loop, this::commit);
    Consumer<CodeBuilder> leap = leap(loop);
    return code -> {
      int index = 0;
      for (int slot : locals.outer().values()) {
        code.aload(Locals.VALUES).loadConstant(index++).daload().dstore(slot);
      }
      code.lconst_0().lstore(Locals.COUNT);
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

  private void commit(CodeBuilder code) {
    int index = 0;
    for (var variable : locals.outer().entrySet()) {
      if (locals.written().contains(variable.getKey())) {
        code.aload(Locals.VALUES).loadConstant(index).dload(variable.getValue()).dastore();
      }
      index++;
    }
    code.lload(Locals.COUNT).lstore(Locals.COMMITTED);
  }

  private Consumer<CodeBuilder> iterations(LoopNode loop, Consumer<CodeBuilder> beforeEach) {
    NotArithmetic.unless(
        loop.getTest() != null && !(loop instanceof ForNode each && each.isForInOrOf()));
    var test = expressions.jumpIf(false, loop.getTest());
    var step = effect(loop instanceof ForNode counted ? counted.getModify() : null);
    var body = block(loop.getBody());
    return code -> {
      Label top = code.newBoundLabel();
      var jumps = new Jumps(code.newLabel(), code.newLabel());
      beforeEach.accept(code);
      Label withinBudget = code.newLabel();
      giveUp(code.lload(Locals.COUNT).lload(Locals.BUDGET).lcmp().iflt(withinBudget));
      test.accept(count(code.labelBinding(withinBudget)), jumps.end());
      loops.push(jumps);
      body.accept(code);
      loops.pop();
      step.accept(code.labelBinding(jumps.next()));
      code.goto_(top).labelBinding(jumps.end());
    };
  }

  private Consumer<CodeBuilder> block(@Nullable Block block) {
    List<Consumer<CodeBuilder>> statements = new ArrayList<>();
    locals.openBlock();
    try {
      for (Statement statement : block == null ? List.<Statement>of() : block.getStatements()) {
        statements.add(statement(statement));
      }
    } catch (NotArithmetic tooMuch) {
      statements.add(LoopCompiler::giveUp);
    }
    locals.closeBlock();
    return code -> statements.forEach(statement -> statement.accept(code));
  }

  private Consumer<CodeBuilder> statement(Statement statement) {
    return switch (statement) {
      case EmptyNode _ -> _ -> {};
      case BlockStatement nested -> block(nested.getBlock());
      case ExpressionStatement plain -> effect(plain.getExpression());
      case VarNode variable -> declaration(variable);
      case IfNode choice ->
          counted(
              expressions.either(
                  choice.getTest(), block(choice.getPass()), block(choice.getFail())));
      case ForNode loop -> effect(loop.getInit()).andThen(iterations(loop, _ -> {}));
      case WhileNode loop when !loop.isDoWhile() -> iterations(loop, _ -> {});
      case ContinueNode jump when jump.getLabelName() == null ->
          counted(code -> code.goto_(loops.element().next()));
      case BreakNode jump when jump.getLabelName() == null ->
          counted(code -> code.goto_(loops.element().end()));
      default -> throw new NotArithmetic();
    };
  }

  private Consumer<CodeBuilder> declaration(VarNode variable) {
    NotArithmetic.unless(variable.getInit() != null);
    var value = expressions.number(variable.getInit());
    String name = variable.getName().getName();
    int slot =
        variable.isBlockScoped()
            ? locals.declare(name, variable.isConst())
            : locals.slotOf(name, true);
    return counted(value.andThen(code -> code.dstore(slot)));
  }

  private Consumer<CodeBuilder> effect(@Nullable Expression expression) {
    return expression == null
        ? _ -> {}
        : counted(expressions.number(expression).andThen(CodeBuilder::pop2));
  }

  private static Consumer<CodeBuilder> counted(Consumer<CodeBuilder> statement) {
    return code -> statement.accept(count(code));
  }

  private static CodeBuilder count(CodeBuilder code) {
    return code.lload(Locals.COUNT).lconst_1().ladd().lstore(Locals.COUNT);
  }

  private static void giveUp(CodeBuilder code) {
    code.lload(Locals.COMMITTED).lreturn();
  }

  /** A hidden class, so that it is unloaded with the run that needed it. */
  private static MethodHandle define(Consumer<CodeBuilder> body) {
    byte[] bytes =
        ClassFile.of()
            .build(
                ClassDesc.of(LoopCompiler.class.getPackageName(), "Loop"),
                type ->
                    type.withMethodBody(
                        METHOD,
                        MethodTypeDesc.of(CD_long, CD_double.arrayType(), CD_long),
                        ACC_STATIC,
                        body));
    try {
      var lookup = MethodHandles.lookup().defineHiddenClass(bytes, true);
      return lookup.findStatic(
          lookup.lookupClass(),
          METHOD,
          MethodType.methodType(long.class, double[].class, long.class));
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(METHOD, impossible);
    }
  }
}
