// One script is both the page and each of its workers, so that the file holds the engine once.

import { startPage } from './screens/app.tsx'
import { serve } from './worker/serve.ts'

if (typeof document === 'undefined') serve()
else void startPage()
