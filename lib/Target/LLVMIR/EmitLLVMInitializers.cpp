//===- EmitLLVMInitializers.cpp - The region of a global as one constant --===//
//
// LLVM's constant expressions have no `insertvalue`, so aggregates are put
// together here. One is changed in place unless something else can see it,
// which keeps a long chain of insertions linear.
//
//===----------------------------------------------------------------------===//

#include "Target/LLVMIR/EmitLLVMWriter.h"

#include <deque>

namespace cairn::LLVM {
namespace {

/// Its value is `members` if it has any, else `attr` if it has one, else
/// `text`.
struct Constant {
  Type type;
  StringRef text = {};
  Attribute attr = {};
  /// Set if this is only a part of the elements in `attr`.
  std::optional<uint64_t> firstElement = {};
  std::vector<Constant *> members = {};
  bool isShared = false;
};

class InitializerWriter {
public:
  InitializerWriter(Writer &writer, raw_ostream &os)
      : writer(writer), os(os), constants(writer, os) {}
  void write(GlobalOp global);

private:
  Constant *make(Constant constant) {
    return &storage.emplace_back(std::move(constant));
  }
  Constant *evaluate(Operation *op);
  Constant *evaluateExpression(Operation *op);
  Constant *makeMember(const Constant &whole, uint64_t index);
  bool split(Constant &whole);
  Constant *insert(Constant *whole, ArrayRef<int64_t> position, Constant *part);
  Constant *extract(Constant *whole, ArrayRef<int64_t> position);
  std::optional<int64_t> laneOf(Value vector, Value position);
  std::string typed(Value value);

  Writer &writer;
  raw_ostream &os;
  ConstantWriter constants;
  std::deque<Constant> storage;
  SideTable<Value, Constant *> values;
};

} // namespace

static void writeConstant(ConstantWriter &constants, const Constant &constant,
                          raw_ostream &os) {
  if (constant.members.empty()) {
    if (constant.attr)
      constants.write(constant.attr, constant.type, constant.firstElement);
    else
      os << constant.text;
  } else if (constants.spend(constant.members.size())) {
    constants.writeMembers(constant.type, [&](uint64_t index, Type) {
      writeConstant(constants, *constant.members[index], os);
    });
  }
}

Constant *InitializerWriter::makeMember(const Constant &whole, uint64_t index) {
  Constant member = {typeOfMember(whole.type, index)};
  if (auto list = dyn_cast<ArrayAttr>(whole.attr)) {
    member.attr = list[index];
  } else if (auto text = dyn_cast<StringAttr>(whole.attr)) {
    member.attr = IntegerAttr::get(member.type, text.value()[index]);
  } else if (isa<ElementsAttr>(whole.attr) && !isa<StructType>(whole.type)) {
    member.attr = whole.attr;
    member.firstElement =
        whole.firstElement.value_or(0) + index * numElementsIn(member.type);
  } else if (isa<OpaqueAttr>(whole.attr)) {
    member.attr = whole.attr;
  } else if (whole.text == "undef" || whole.text == "poison" ||
             whole.text == "zeroinitializer") {
    member.text = whole.text;
  } else {
    writer.fail() << "its operand cannot be taken apart in a constant";
  }
  return make(std::move(member));
}

bool InitializerWriter::split(Constant &whole) {
  uint64_t count = numMembers(whole.type);
  if (whole.members.empty() && constants.spend(count))
    for (uint64_t i = 0; i != count; ++i)
      whole.members.push_back(makeMember(whole, i));
  return !writer.hasFailed();
}

Constant *InitializerWriter::insert(Constant *whole, ArrayRef<int64_t> position,
                                    Constant *part) {
  if (position.empty() || !split(*whole))
    return part;
  if (whole->isShared && constants.spend(whole->members.size())) {
    for (Constant *member : whole->members)
      member->isShared = true;
    whole = make(*whole);
    whole->isShared = false;
  }
  Constant *&member = whole->members[position.front()];
  member = insert(member, position.drop_front(), part);
  return whole;
}

Constant *InitializerWriter::extract(Constant *whole,
                                     ArrayRef<int64_t> position) {
  for (int64_t index : position)
    if (split(*whole))
      whole = whole->members[index];
  whole->isShared = true;
  return whole;
}

std::optional<int64_t> InitializerWriter::laneOf(Value vector, Value position) {
  auto lane = dyn_cast<IntegerAttr>(values[position]->attr);
  if (lane && lane.value().ult(numMembers(vector.type())))
    return lane.zext();
  writer.fail() << "in a constant, it needs a known lane of a fixed vector";
  return std::nullopt;
}

std::string InitializerWriter::typed(Value value) {
  std::string text = writer.type(value.type()).str() + " ";
  llvm::raw_string_ostream stream(text);
  ConstantWriter nested(writer, stream);
  writeConstant(nested, *values[value], stream);
  return text;
}

Constant *InitializerWriter::evaluateExpression(Operation *op) {
  std::string operands;
  if (auto gep = dyn_cast<GEPOp>(op)) {
    operands = writer.type(gep.elemType()).str() + ", " + typed(gep.base());
    unsigned next = 1;
    for (int32_t index : gep.rawConstantIndices())
      operands +=
          ", " + (index == dynamicGEPIndex ? typed(op->operand(next++))
                                           : "i32 " + std::to_string(index));
  } else if (isa<AddOp, SubOp, XOrOp>(op)) {
    operands = typed(op->operand(0)) + ", " + typed(op->operand(1));
  } else if (isa<TruncOp, PtrToIntOp, IntToPtrOp, BitcastOp, AddrSpaceCastOp>(
                 op)) {
    checkCast(writer, op);
    operands =
        typed(op->operand(0)) + " to " + writer.type(op->result().type()).str();
  } else {
    writer.fail() << "it cannot be part of the initial value of a global";
    return nullptr;
  }
  // An expression is a tree, so each shared operand is written out again.
  constexpr size_t maxExpressionBytes = 1 << 14;
  if (operands.size() > maxExpressionBytes)
    writer.fail() << "its constant expression is too long";
  std::string flags = isa<TruncOp>(op) ? "" : instructionFlags(op);
  return make(
      {op->result().type(), writer.save(op->name().split('.').second + flags +
                                        " (" + operands + ")")});
}

/// May give null on failure.
Constant *InitializerWriter::evaluate(Operation *op) {
  if (auto constant = dyn_cast<ConstantOp>(op))
    return make({.type = constant.type(), .attr = constant.value()});
  if (std::optional<std::string> text = spellConstantOp(writer, op))
    return make({op->result().type(), writer.save(*text)});
  if (auto put = dyn_cast<InsertValueOp>(op))
    return insert(values[put.container()], put.position(), values[put.value()]);
  if (auto get = dyn_cast<ExtractValueOp>(op))
    return extract(values[get.container()], get.position());
  if (auto put = dyn_cast<InsertElementOp>(op)) {
    std::optional<int64_t> lane = laneOf(put.vector(), put.position());
    return lane ? insert(values[put.vector()], *lane, values[put.value()])
                : nullptr;
  }
  if (auto get = dyn_cast<ExtractElementOp>(op)) {
    std::optional<int64_t> lane = laneOf(get.vector(), get.position());
    return lane ? extract(values[get.vector()], *lane) : nullptr;
  }
  return evaluateExpression(op);
}

void InitializerWriter::write(GlobalOp global) {
  for (Operation &op : global.initializer().front()) {
    if (isa<ReturnOp>(op)) {
      writer.enter(global);
      return writeConstant(constants, *values[op.operand(0)], os);
    }
    writer.enter(&op);
    Constant *constant = evaluate(&op);
    if (writer.hasFailed())
      return;
    constant->isShared |= !op.result().hasOneUse();
    values[op.result()] = constant;
  }
}

void writeInitializer(Writer &writer, GlobalOp global, raw_ostream &os) {
  InitializerWriter(writer, os).write(global);
}

} // namespace cairn::LLVM
