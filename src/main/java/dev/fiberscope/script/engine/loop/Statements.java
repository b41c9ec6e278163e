package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.BreakNode;
import com.oracle.js.parser.ir.ContinueNode;
import com.oracle.js.parser.ir.EmptyNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.WhileNode;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Translates statements, counting each as it runs. One that is not arithmetic gives up. */
final class Statements {
  private final Locals locals;
  private final Expressions expressions;
  private final Consumer<CodeBuilder> giveUp;
  private final Consumer<CodeBuilder> doReturn;

  /** The loops whose bytecode is being written, innermost first. */
  private final Deque<Jumps> loops = new ArrayDeque<>();

  /** Where {@code continue} and {@code break} go. */
  private record Jumps(Label next, Label end) {}

  /** Both ways out end the method. {@code doReturn} finds the returned number on the stack. */
  Statements(
      Locals locals,
      Expressions expressions,
      Consumer<CodeBuilder> giveUp,
      Consumer<CodeBuilder> doReturn) {
    this.locals = locals;
    this.expressions = expressions;
    this.giveUp = giveUp;
    this.doReturn = doReturn;
  }

  /** Starts at the loop's test. */
  Consumer<CodeBuilder> iterations(LoopNode loop, Consumer<CodeBuilder> beforeEach) {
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
      giveUp.accept(code.lload(Locals.COUNT).lload(Locals.BUDGET).lcmp().iflt(withinBudget));
      test.accept(count(code.labelBinding(withinBudget)), jumps.end());
      loops.push(jumps);
      body.accept(code);
      loops.pop();
      step.accept(code.labelBinding(jumps.next()));
      code.goto_(top).labelBinding(jumps.end());
    };
  }

  Consumer<CodeBuilder> block(@Nullable Block block) {
    List<Consumer<CodeBuilder>> statements = new ArrayList<>();
    locals.openBlock();
    try {
      for (Statement statement : block == null ? List.<Statement>of() : block.getStatements()) {
        statements.add(statement(statement));
      }
    } catch (NotArithmetic tooMuch) {
      statements.add(giveUp);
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
      case ReturnNode result when result.getExpression() != null ->
          counted(expressions.number(result.getExpression()).andThen(doReturn));
      default -> throw new NotArithmetic();
    };
  }

  private Consumer<CodeBuilder> declaration(VarNode variable) {
    NotArithmetic.unless(variable.getInit() != null);
    String name = variable.getName().getName();
    if (locals.holdsObject(name) && variable.isBlockScoped()) {
      var object = expressions.object(variable.getInit());
      int slot = locals.declare(name, true);
      return counted(object.andThen(code -> code.astore(slot)));
    }
    var value = expressions.number(variable.getInit());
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
}
