// Finds the most detail that the budget of vertices allows, for the next frame. Reads the costs that
// pose.comp summed; writes the detail. There is one invocation.
#define LANES 1
#include "base/invocation.glsl"
#include "draw/detail.glsl"

uniform Params { BudgetParams params; };
readonly buffer Costs { uint costs[]; };
buffer Detail { vec4 detail[]; };

void main() {
    float left = float(params.budget), steps = 0.0;
    for (uint i = 0u; i < DETAIL_STEPS && left >= 0.0; i++) {
        float cost = float(costs[i]);
        steps += cost <= left ? 1.0 : left / cost;
        left -= cost;
    }
    float allowed = detailOfStep(steps);
    detail[0].x = min(allowed, mix(detail[0].x, allowed, params.ease));
}
