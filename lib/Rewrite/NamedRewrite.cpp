//===- NamedRewrite.cpp - One unit of transformation ----------------------===//

#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

RewriteTracker::~RewriteTracker() = default;
