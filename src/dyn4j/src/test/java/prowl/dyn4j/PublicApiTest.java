package prowl.dyn4j;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
